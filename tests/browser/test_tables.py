import pytest
from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.chromium import PATIENCE_MS
from tests.support.browser.device import Device
from tests.support.serving import Server

PHONE = {"width": 375, "height": 700}


@pytest.fixture
def open_tab(browser):
    """Each in a browser profile of its own."""
    contexts = []

    def opened(url, **options):
        contexts.append(browser.new_context(viewport=PHONE, **options))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        tab = contexts[-1].new_page()
        tab.goto(url)
        return tab

    yield opened
    for context in contexts:
        context.close()


def last_link(device, part):
    return device.feed.locator(f"a[href*='{part}']").last.get_attribute("href")


def sign_in(open_tab, device, then, **options):
    device.send("LINK")
    tab = open_tab(last_link(device, "/in/"), **options)
    tab.get_by_role("button", name="Sign me in").click()
    tab.wait_for_url("**/me/")
    tab.goto(then)
    return tab


def test_a_game_is_played_on_its_page_while_someone_watches(page, open_tab, tmp_path):
    with Server(tmp_path) as server:
        page.goto(f"{server.url}/simulator/")
        ann, cy = Device(page, "Ann's phone"), Device(page, "Cy's phone")
        ann.send("NAME Ann")
        ann.send("NEW 1 strike")
        table = last_link(ann, "/t/")
        watcher = open_tab(table, timezone_id="Asia/Tokyo", locale="en-US")
        assert_accessible(watcher)
        host = sign_in(open_tab, ann, table)

        # A friend sits down while the host is typing and the watcher is reading the small print.
        host.get_by_label("Invite a friend").fill("half@an")
        watcher.get_by_text("The dice are sealed").click()
        cy.send(f"JOIN {page.request.get(table[:-1] + '.json').json()['code']} Cy")
        for tab in (host, watcher):
            expect(tab.locator("#announcer")).to_contain_text("2 seated")
        expect(host.get_by_label("Invite a friend")).to_have_value("half@an")
        expect(host.get_by_label("Invite a friend")).to_be_focused()
        expect(watcher.get_by_text("The dice are sealed")).to_be_focused()
        expect(watcher.get_by_text("Keep a copy")).to_be_visible()
        assert_accessible(host)

        host.get_by_role("button", name="Begin the game").click()
        expect(host.get_by_role("heading", name="So far")).to_be_visible()
        guest = sign_in(open_tab, cy, table)
        opener, caller = (host, guest) if host.get_by_text("You rolled").count() else (guest, host)
        assert_accessible(opener)
        opener.get_by_role("radio", name="6-6").check()
        opener.get_by_role("button", name="Claim it").click()

        expect(watcher.locator("#announcer")).to_contain_text("claims 6-6")
        expect(watcher.locator("time")).to_contain_text("GMT+9")
        expect(watcher.get_by_role("img", name="Dice showing")).to_have_count(0)
        expect(caller.get_by_role("heading", name="Your turn")).to_be_visible()
        assert_accessible(caller)

        plain = open_tab(table, java_script_enabled=False, storage_state=caller.context.storage_state())
        plain.get_by_role("button", name="Call").click()
        for tab in (plain, watcher):
            expect(tab.get_by_role("heading", level=1)).to_contain_text("wins!")
        expect(watcher.get_by_text("They check out")).to_be_visible()
        watcher.get_by_text("Why take our word for it?").click()
        assert_accessible(watcher)
        assert_fits(watcher)


def assert_fits(tab, *urls):
    """At each address, or else as the tab stands."""
    for url in urls or [None]:
        if url:
            tab.goto(url)
        assert tab.evaluate("document.documentElement.scrollWidth") == PHONE["width"], tab.url


def test_the_longest_names_widen_no_page_from_lobby_to_rematch(page, open_tab, tmp_path):
    with Server(tmp_path) as server:
        home, settings = f"{server.url}/me/", f"{server.url}/me/settings/"
        page.goto(f"{server.url}/simulator/")
        ann, cy = Device(page, "Ann's phone"), Device(page, "Cy's phone")
        ann.send("NAME " + "M" * 20)
        ann.send("NEW")
        table = last_link(ann, "/t/")
        cy.send(f"JOIN {page.request.get(table[:-1] + '.json').json()['code']} " + "W" * 20)
        host, guest = sign_in(open_tab, ann, table), sign_in(open_tab, cy, table)
        host.get_by_role("button", name="Add a bot").click()
        host.get_by_label("Remove WWW").click()
        expect(host.get_by_role("button", name="Yes, remove them")).to_be_visible()
        assert_fits(host)
        assert_accessible(host)
        host.locator(".seat", has_text="bot").get_by_role("button", name="Remove").click()
        expect(host.get_by_text("is gone from the table")).to_be_visible()
        host.get_by_role("button", name="Begin the game").click()
        expect(host.get_by_role("heading", name="So far")).to_be_visible()

        cy.send("AWAY 2 days")
        assert_fits(guest, home, settings, table)
        assert_accessible(guest)
        guest.get_by_role("button", name="I am back").click()
        expect(guest.get_by_text("Welcome back")).to_be_visible()

        ann.send("RESIGN")
        cy.send("REMATCH")
        assert_fits(host, table, settings, home)
        assert_accessible(host)
        assert_fits(guest, home, table)
        guest.get_by_role("link", name="Go to the rematch").click()
        expect(guest.locator("#headline")).to_contain_text("starts when MMM")
        assert_fits(guest)
        host.get_by_role("button", name="Join the rematch").click()
        expect(host.get_by_role("heading", name="So far")).to_be_visible()
