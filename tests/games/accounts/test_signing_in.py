import re

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from games.accounts import tasks
from games.accounts.models import SignInLink
from notifications.models import OutboundMessage


def ask(club, browser, address, **fields):
    response = browser.post("/sign-in/", {"email": address, **fields}, follow=True)
    club.work()
    return response


def link_in(person):
    return re.search(r"/in/\w+", person.last)[0]


def test_a_link_is_spent_by_its_post_and_not_by_a_look(browser, other_browser, ann):
    link = browser.link_for(ann)
    assert ann.inbox[-1].segments == 1
    assert "Sign me in" in browser.get(link).text
    assert not browser.is_signed_in
    assert browser.post(link).url == "/me/"
    assert browser.is_signed_in

    again = other_browser.post(link)
    assert again.status_code == 410
    assert "has been used" in again.text
    assert "Email me a link" in again.text
    assert not other_browser.is_signed_in


def test_an_old_or_mangled_link_says_so(club, browser, ann):
    link = browser.link_for(ann)
    assert "don't know that link" in browser.post(link[:-3]).text
    club.wait(minutes=30)
    assert "has expired" in browser.post(link).text
    assert not browser.is_signed_in


def test_the_token_is_not_stored_with_the_link(browser, ann):
    assert browser.link_for(ann).removeprefix("/in/") not in str(SignInLink.objects.values().get())


def test_another_site_cannot_post_a_link(browser, ann):
    assert Client(enforce_csrf_checks=True).post(browser.link_for(ann)).status_code == 403


def test_signing_in_changes_the_session_key_and_signing_out_ends_it(browser, ann):
    planted = browser.session.session_key
    browser.sign_in(ann)
    assert browser.session.session_key != planted
    assert browser.get("/sign-out/").status_code == 405
    assert "signed out" in browser.post("/sign-out/", follow=True).text
    assert not browser.is_signed_in


def test_a_live_site_also_changes_the_csrf_token(settings, browser, ann):
    settings.MIA_DEMO = False
    link = browser.link_for(ann)
    before = browser.get(link).cookies["csrftoken"].value
    assert browser.post(link).cookies["csrftoken"].value != before


def test_the_page_answers_alike_whoever_is_asked_for(club, browser, bo):
    heard = len(club.provider.sent)
    known, unknown = ask(club, browser, " BO@example.org "), ask(club, browser, "zo@example.org")
    assert known.text.replace("bo@", "zo@") == unknown.text
    assert [message.envelope.to for message in club.provider.sent[heard:]] == [bo.address, "zo@example.org"]
    assert "/in/" not in club.provider.sent[-1].text
    browser.post(link_in(bo))
    assert browser.is_signed_in


def test_neither_a_typed_number_nor_an_unsubscribed_mailbox_is_written_to(club, browser, ann, bo):
    bo.send("STOP")
    queued = OutboundMessage.objects.count()
    assert "never text a typed number" in ask(club, browser, ann.address).text
    assert ask(club, browser, bo.address).status_code == 200
    assert OutboundMessage.objects.count() == queued


@pytest.mark.parametrize("address", ["bo@example.org", "stranger@example.org"])
def test_an_address_is_limited_whether_known_or_not(club, browser, bo, address):
    assert [ask(club, browser, address).status_code for _ in range(4)] == [200, 200, 200, 429]


def test_a_client_is_limited_across_addresses(club, browser):
    statuses = [ask(club, browser, f"guest{number}@example.org").status_code for number in range(21)]
    assert statuses == [200] * 20 + [429]
    assert browser.post("/sign-in/", {"email": "new@example.org"}, REMOTE_ADDR="192.0.2.7").status_code == 302


def test_link_by_message_is_limited(ann):
    assert ["/in/" in ann.send("LINK") for _ in range(7)] == [True] * 6 + [False]


@pytest.mark.parametrize(
    ("asked", "reached"),
    [
        ("/me/settings/", "/me/settings/"),
        *((path, "/me/") for path in ("https://example.org/", "//example.org", "/\\example.org", "sign-out", "/a\nb")),
    ],
)
def test_next_leads_only_to_our_own_pages(club, browser, bo, asked, reached):
    ask(club, browser, bo.address, next=asked)
    assert browser.post(link_in(bo)).url == reached


@pytest.mark.parametrize("path", ["/me/", "/me/settings/", "/me/export.json", "/me/delete/", "/me/connect/"])
def test_a_stranger_is_sent_to_sign_in(db, browser, path):
    assert browser.get(path).url.startswith("/sign-in/?next=")
    assert browser.post(path).url == "/sign-in/"


def test_with_no_site_there_is_no_link(settings, ann):
    settings.MIA_HAS_SITE = False
    assert "no website" in ann.send("LINK")
    assert not SignInLink.objects.exists()


def test_the_browser_improves_a_guessed_zone_but_not_a_chosen_one(browser, ann):
    for unhelpful in ("UTC", "Mars/Olympus"):
        browser.sign_in(ann, zone=unhelpful)
        assert ann.player.zone == "America/New_York"
    browser.sign_in(ann, zone="Europe/Oslo")
    assert (ann.player.zone, ann.player.zone_is_guess) == ("Europe/Oslo", True)
    ann.send("ZONE Tokyo")
    browser.sign_in(ann, zone="Europe/Oslo")
    assert ann.player.zone == "Asia/Tokyo"


def test_old_links_and_sessions_are_tidied_away(club, browser, ann):
    browser.sign_in(ann)
    club.wait(days=15)
    browser.link_for(ann)
    tasks.tidy()
    assert (SignInLink.objects.count(), Session.objects.count()) == (1, 0)
