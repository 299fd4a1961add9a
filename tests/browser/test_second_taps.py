"""Each button that changes something on the server is tapped twice, before the first answer has come."""

import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

import pytest
import requests
from playwright.sync_api import expect

from tests.support.browser.chromium import PATIENCE_MS
from tests.support.browser.slow_line import SlowLine
from tests.support.serving import ROOT, Server, wait_for

PASSWORD = "a long enough password"
ANN, BO, CY = 1, 2, 3  # The simulator's devices. Bo's is a mailbox.


class Site:
    """A tab with JavaScript off, on a slow line to a real server."""

    def __init__(self, server, line, tab):
        self.server, self.line, self.tab = server, line, tab
        self.simulator = requests.Session()
        self.simulator.get(f"{server.url}/simulator/")

    def open(self, url):
        self.tab.goto(self.line.url + urlsplit(url).path)

    def offers(self, name):
        return bool(self.tab.get_by_role("button", name=name).count())

    def play_a_move(self, untried):
        if self.offers(choice := "Claim it"):
            self.tab.locator("label:has([name=rank]:enabled)").first.click()
        else:
            choice = "Roll" if "Roll" in untried else "Call"
        self.tap_twice(choice)
        return choice

    def tap_twice(self, name, role="button"):
        button = self.tab.get_by_role(role, name=name).first
        button.scroll_into_view_if_needed()
        box, posts = button.bounding_box(), self.line.posts
        self.line.answers_may_pass.clear()
        with self.tab.expect_event("load"):
            for taps in (1, 2):
                self.tab.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
                wait_for(lambda taps=taps: self.line.posts == posts + taps, f"tap {taps} on {name} to be posted")
            self.line.answers_may_pass.set()
        expect(self.tab.locator(".notice--bad:visible, .errorlist, .errornote, .messagelist .error")).to_have_text([])
        assert self.tab.evaluate("performance.getEntriesByType('navigation')[0].responseStatus") == 200

    def unfold(self, summary):
        self.tab.locator("summary", has_text=summary).last.click()

    def says(self, words):
        expect(self.tab.locator("body")).to_contain_text(words)

    def rows(self, query):
        with closing(sqlite3.connect(self.server.folder / "data" / "demo.sqlite3", timeout=20)) as database:
            return [row[0] for row in database.execute(query)]

    def count(self, table, where="1"):
        return self.rows(f"SELECT COUNT(*) FROM {table} WHERE {where}")[0]

    def received(self, pattern):
        """The latest match in anything that a simulated device was sent."""

        def look():
            texts = self.rows("SELECT text FROM simulator_message WHERE NOT typed ORDER BY id DESC")
            return next((found[0] for text in texts if (found := re.search(pattern, text))), None)

        return wait_for(look, pattern)

    def write(self, device, text):
        token = {"X-CSRFToken": self.simulator.cookies["csrftoken"]}
        self.simulator.post(f"{self.server.url}/simulator/devices/{device}/", {"text": text}, headers=token)
        busy = "status IN ('pending', 'ready', 'sending')"
        tables = ("notifications_inboundmessage", "notifications_outboundmessage")
        wait_for(lambda: not any(self.count(table, busy) for table in tables), f"the answer to {text}")

    def sign_in_as_ann(self):
        self.write(ANN, "NAME Ann")
        self.write(ANN, "LINK")
        self.open(self.received(r"/in/\w+"))
        self.tap_twice("Sign me in")
        self.says("Hello, Ann")


@pytest.fixture
def site(browser, tmp_path, request):
    with (
        Server(tmp_path, **getattr(request, "param", {})) as server,
        SlowLine(server.port) as line,
        browser.new_context(
            viewport={"width": 375, "height": 700}, java_script_enabled=False, reduced_motion="reduce"
        ) as context,
    ):
        context.set_default_timeout(PATIENCE_MS)
        yield Site(server, line, context.new_page())


def test_a_table_from_its_opening_to_its_rematch(site):
    site.sign_in_as_ann()
    site.tap_twice("Open the table")
    assert site.count("games_table") == 1
    site.tap_twice("Add a bot")
    site.tap_twice("Add a bot")
    assert site.count("games_seat") == 3
    site.tap_twice("Remove")
    assert site.count("games_seat") == 2
    site.tab.get_by_label("Invite a friend by email").fill("di@example.org")
    site.tap_twice("Invite")
    site.says("di@example.org")
    site.tap_twice("Begin the game")

    untried = {"Roll", "Call", "Claim it"}
    moves = "json_extract(record, '$.seat') = 0 AND json_extract(record, '$.kind') IN ('claimed', 'called')"
    while untried and site.count("games_table", "status = 'playing'"):
        before = site.count("games_tableevent", moves)
        untried.discard(choice := site.play_a_move(untried))
        assert site.count("games_tableevent", moves) == before + (choice != "Roll")

    if site.count("games_table", "status = 'playing'"):
        site.unfold("Resign")
        site.tap_twice("Give up my seat")
    site.tap_twice("Rematch")
    assert site.count("games_table") == 2


def test_joining_and_leaving_and_every_setting(site):
    site.write(BO, "NEW")
    site.write(BO, "YES")
    lobby = site.received(r"/t/\w+/")
    site.sign_in_as_ann()
    site.open(lobby)
    site.tap_twice("Take a seat")
    site.unfold("Leave this table")
    site.tap_twice("Give up my seat")
    site.tap_twice("Take a seat")
    site.write(BO, "BEGIN")

    site.open("/me/settings/")
    for button in ("Save name", "Save nights", "Save news", "Save mutes", "Save orders"):
        site.tap_twice(button)
    site.tap_twice("Stop my clock")
    assert site.count("notifications_outboundmessage", "intent LIKE '%absence.told_away%'") == 1
    site.tap_twice("I am back")
    site.tap_twice("Add a phone or mailbox")
    site.write(CY, site.tab.get_by_text(re.compile(r"^CONNECT \d+$")).inner_text())
    site.open("/me/settings/")
    site.tap_twice("Use this")
    site.unfold("Remove")
    site.tap_twice("Yes, remove it")
    assert site.count("games_playercontact") == 2
    site.tap_twice("Seat a bot")
    site.open(lobby)
    site.tap_twice("I am back")

    site.open("/me/delete/")
    site.tab.get_by_label("I am sure").check()
    site.tap_twice("Delete my account")
    site.says("You were never here")


def test_practice(site):
    site.open("/")
    site.tap_twice("Play a bot now")
    site.tap_twice("Coach", role="switch")
    assert site.count("practice_practicegame", "coached") == 1
    site.tap_twice("Coach", role="switch")  # Off again, because its verdict on a poor move is red too.
    untried = {"Roll", "Call", "Claim it"}
    while untried and not site.offers("See how you played"):
        if site.offers(onward := re.compile("Shake the cup|Next round")):
            site.tap_twice(onward)
        else:
            untried.discard(site.play_a_move(untried))


@pytest.mark.parametrize("site", [{"MIA_SIGNUP": "waitlist"}], indirect=True)
def test_the_waitlist_its_admin_and_signing_in_and_out(site):
    for number, address in enumerate(("di@example.org", "ed@example.org"), 1):
        site.open("/")
        site.tab.get_by_label("leave your email address").fill(address)
        site.tap_twice("Notify Me")
        (key,) = site.rows(f"SELECT key FROM waitlist_entry WHERE id = {number}")
        site.open(site.received(rf"http\S+{key}\S*"))
        site.tap_twice("Confirm my address")

    site.open("/sign-in/")
    site.tab.get_by_label("The address you play from").fill("di@example.org")
    site.tap_twice("Email me a link")
    assert site.count("accounts_signinlink") == 1
    site.open(site.received(r"/in/\w+"))
    site.tap_twice("Sign me in")
    site.tap_twice("Sign out")
    site.open(site.received(r"/unsubscribe/\w+/"))
    site.tap_twice("Unsubscribe")
    site.tap_twice("Start my emails again")
    site.says("Welcome back")

    command = [sys.executable, ROOT / "manage.py", "createsuperuser", "--noinput", "--username=host", "--email="]
    subprocess.run(command, env=site.server.environment | {"DJANGO_SUPERUSER_PASSWORD": PASSWORD}, check=True)
    site.open("/admin/waitlist/entry/")
    site.tab.get_by_label("Username").fill("host")
    site.tab.get_by_label("Password").fill(PASSWORD)
    site.tap_twice("Log in")
    site.tab.get_by_label("Invite the next").fill("1")
    site.tap_twice("Invite")
    assert site.count("waitlist_entry", "invited_at IS NOT NULL") == 1
