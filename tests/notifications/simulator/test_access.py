import re
import runpy

import pytest
from django.test import Client

from notifications.simulator.urls import urlpatterns

PATHS = ["/simulator/" + re.sub("<.*>", "1", str(route.pattern)) for route in urlpatterns]


@pytest.mark.parametrize(
    "origin", [{"REMOTE_ADDR": "192.0.2.7"}, {"REMOTE_ADDR": ""}, {"HTTP_X_FORWARDED_FOR": "192.0.2.7"}], ids=str
)
def test_every_route_refuses_other_computers(client, origin):
    assert {send(path, **origin).status_code for path in PATHS for send in (client.get, client.post)} == {403}


@pytest.mark.parametrize("address", ["127.0.0.1", "::1", "::ffff:127.0.0.1"])
def test_loopback_is_welcome(client, address):
    assert client.get("/simulator/", REMOTE_ADDR=address).status_code == 200


def test_another_site_cannot_post_to_it(client):
    stranger = Client(enforce_csrf_checks=True, HTTP_HOST="127.0.0.1")
    assert stranger.post("/simulator/skip/", {"span": "hour"}).status_code == 403


@pytest.mark.parametrize("demo", [True, False])
def test_its_routes_exist_only_in_the_demo(settings, demo):
    settings.MIA_DEMO = demo
    routes = runpy.run_path(settings.PACKAGE_DIR / "urls.py")["urlpatterns"]
    assert any(str(route.pattern) == "simulator/" for route in routes) == demo


def test_the_page_needs_nothing_inline_and_no_other_host(read):
    page = read()
    assert not page.css("style, [style], script:not([src])")
    loaded = [node.attributes.get("src") or node.attributes["href"] for node in page.css("script, link")]
    assert {address.split("/")[1] for address in loaded} == {"static"}
