import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from games.engine.ranks import RANKS

pytestmark = pytest.mark.django_db


def select(client, path, selector):
    return LexborHTMLParser(client.get(path).text).css(selector)


@pytest.mark.parametrize("path", ["/", "/rules/"])
def test_the_ranks_are_the_engines(client, path):
    drawn = [re.findall(r"\d", dice.attributes["aria-label"]) for dice in select(client, path, ".ranks .dice")]
    assert drawn == [list(rank.digits) for rank in RANKS]


@pytest.mark.parametrize("path", ["/", "/rules/", "/notify/", "/notify/sent/"])
def test_every_link_leads_somewhere_and_no_word_is_a_gamblers(client, path):
    for link in {link.attributes["href"].partition("#")[0] for link in select(client, path, "[href]")}:
        if link and not link.startswith(("/static/", "?lang=")):
            assert link.startswith("/")
            assert client.get(link, follow=True).status_code == 200, link
    assert not re.search(r"\b(bet|wager|stake|casino|prize)s?\b", client.get(path).text, re.IGNORECASE)


@pytest.mark.parametrize(
    ("providers", "schemes"),
    [(["twilio"], ["sms"]), (["postmark"], ["mailto"]), (["twilio", "postmark"], ["sms", "mailto"])],
)
def test_only_channels_that_are_on_are_offered(client, go_live, providers, schemes):
    go_live(*providers)
    assert [link.attributes["href"].partition(":")[0] for link in select(client, "/", ".way__to")] == schemes
    page = client.get("/").text
    assert ("data rates may apply" in page) == ("sms" in schemes)
    assert "simulator" not in page


def test_with_a_waitlist_nobody_is_told_to_send_what_would_be_refused(client, go_live, settings):
    go_live("twilio", "postmark")
    settings.MIA_SIGNUP = "waitlist"
    assert "PRACTICE" not in client.get("/").text


def test_the_exchange_on_the_landing_page_is_what_the_host_says(client, club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo, options="1 strike").play_out()  # The page shows what is said to someone who has played before.
    club.load_dice("5-3", "4-1")
    club.game(ann, bo)
    ann.send("62")
    played = [bo.last, "ROLL", bo.send("ROLL"), "66", bo.send("66")]
    ann.send("CALL")
    assert [bubble.text() for bubble in select(client, "/", ".handset p")] == [*played, bo.last]


def test_the_printed_rules_are_one_sheet(client):
    sheet = client.get("/rules.pdf")
    assert sheet["Content-Type"] == "application/pdf"
    assert sheet.content.startswith(b"%PDF-")
    assert len(re.findall(rb"/Type /Page\b", sheet.content)) == 1


def test_a_long_address_may_break_between_its_parts(client, settings):
    settings.MIA_EMAIL_ADDRESS = "play@liars.example.org"
    assert select(client, "/", ".way__to")[-1].inner_html == "play<wbr>@liars<wbr>.example<wbr>.org<wbr>"
