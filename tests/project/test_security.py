import subprocess
import sys

import pytest
import requests

from tests.serving import ROOT, Server, free_port
from tests.stand_ins import accounts

SITE = "https://mia.example.com"
THROUGH_PROXY = {"Host": "mia.example.com", "X-Forwarded-Proto": "https"}


@pytest.mark.parametrize("path", ["/privacy/", "/admin/login/", "/no-such-page/"])
def test_pages_carry_strict_policies(client, db, path):
    headers = client.get(path).headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "same-origin"
    assert "camera=()" in headers["Permissions-Policy"]


def test_crawlers_are_kept_from_the_admin_and_from_listing_tables(client, club):
    table = club.lobby(club.phone("Ann")).table
    assert "Disallow: /admin/" in client.get("/robots.txt").text
    assert client.get(f"/t/{table.slug}.json")["X-Robots-Tag"] == "noindex"
    assert "X-Robots-Tag" not in client.get("/privacy/")


def test_the_middleware_adds_no_query_or_cookie(admin_client, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert not admin_client.get("/healthz").cookies


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    providers = accounts.environment(f"http://127.0.0.1:{free_port()}", "twilio", "postmark")
    with Server(tmp_path_factory.mktemp("https"), MIA_BASE_URL=SITE, **providers) as server:
        yield server


def ask(site, method, path, headers=None):
    return requests.request(method, site.url + path, headers=headers, allow_redirects=False, timeout=20)


def test_on_https_plain_requests_are_sent_there(site):
    assert ask(site, "GET", "/privacy/?a=b").headers["Location"] == f"{SITE}/privacy/?a=b"


def test_on_https_monitors_and_providers_are_never_redirected(site):
    assert ask(site, "GET", "/healthz").status_code == 200
    assert ask(site, "POST", "/twilio/sms/").status_code == 403  # For want of a signature.
    assert ask(site, "POST", "/anymail/postmark/inbound/").status_code == 400


def test_on_https_the_proxy_is_believed_and_cookies_are_secure(site):
    response = ask(site, "GET", "/admin/login/", THROUGH_PROXY)
    assert response.status_code == 200
    assert response.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert "Secure" in response.headers["Set-Cookie"]


def test_on_https_the_deployment_check_is_clean(site):
    command = [sys.executable, ROOT / "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    result = subprocess.run(command, env=site.environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
