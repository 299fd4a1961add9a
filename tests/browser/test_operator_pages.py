import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.serving import ROOT, Server

PASSWORD = "a long enough password"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"MIA_OPERATOR_EMAIL": "host@example.com", "MIA_SEGMENTS_PER_DAY": "1000"}
    with Server(tmp_path_factory.mktemp("operator"), **settings) as server:
        yield server


@pytest.mark.parametrize(("path", "heading"), [("privacy", "Privacy"), ("terms", "Terms"), ("nowhere", "Nothing")])
def test_public_pages_are_accessible_and_fit_a_phone(server, page, path, heading):
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto(f"{server.url}/{path}/")
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert_accessible(page)


def test_the_policy_stops_an_inline_script_in_words_that_the_page_fixture_knows(server, browser):
    with browser.new_context() as context:
        tab = context.new_page()
        tab.goto(f"{server.url}/terms/")
        with context.expect_event("console", lambda line: "Content Security Policy" in line.text):
            tab.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))")
        assert tab.evaluate("window.ran") is None


def test_a_new_operator_logs_in_and_opens_every_list(server, page):
    command = [sys.executable, ROOT / "manage.py", "createsuperuser", "--noinput", "--username=host", "--email="]
    subprocess.run(command, env=server.environment | {"DJANGO_SUPERUSER_PASSWORD": PASSWORD}, check=True)
    page.goto(f"{server.url}/admin/")
    page.get_by_label("Username").fill("host")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.get_by_role("link", name="Failed messages", exact=True)).to_be_visible()
    for link in page.locator("#content-main th a").evaluate_all("links => links.map(link => link.href)"):
        assert page.goto(link).ok
    page.set_viewport_size({"width": 375, "height": 700})
    page.get_by_role("link", name="Status", exact=True).click()
    expect(page.get_by_role("columnheader", name="Budget used")).to_be_attached()
    assert page.evaluate("document.documentElement.scrollWidth") == 375
