"""The pages around the table, in each language: the front, the rules, accounts, the waitlist and errors."""

import re
import unicodedata

import pytest
from django.template.loader import render_to_string
from django.test import Client
from django.urls import reverse
from django.utils import translation
from selectolax.lexbor import LexborHTMLParser

from games.leagues.models import League, Season
from games.models import Player
from notifications import languages
from tests.support.leagues import found, play_round

pytestmark = pytest.mark.parametrize("language", languages.spoken()[1:])

OPEN = [
    "/",
    "/rules/",
    "/strategy/",
    "/notify/",
    "/notify/sent/",
    "/sign-in/",
    "/in/unknown",
    "/me/deleted/",
    "/contact/",
    "/none/",
]
OWN = ["/me/", "/me/play/", "/me/settings/", "/me/delete/", "/contact/"]
SPOKEN_ATTRIBUTES = ("aria-label", "placeholder", "content")


def sentences(html):
    """Every run of three words or more that a reader sees or hears."""
    page = LexborHTMLParser(html)
    texts = page.root.text(separator="\0").split("\0")
    texts += [node.attributes.get(name) or "" for node in page.css("*") for name in SPOKEN_ATTRIBUTES]
    return {" ".join(text.split()) for text in texts if re.search(r"[A-Za-z]+ [a-z]+ [a-z]+", text)}


def without_accents(texts):
    """A text message loses some that a page keeps."""
    return [unicodedata.normalize("NFD", text).encode("ascii", "ignore") for text in texts]


def in_both(client, path, language):
    shown = []
    for code in ("en", language):
        Player.objects.update(language=code)
        shown.append(sentences(client.get(path, headers={"Accept-Language": code}).text))
    assert shown[0], path
    return shown[0] & shown[1]


def test_no_english_is_left_for_a_visitor(client, db, language):
    assert {text for path in OPEN for text in in_both(client, path, language)} == set()


def test_no_english_is_left_for_a_player(client, club, language):
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    club.game(ann, bo, options="1 strike").play_out()
    club.game(ann, bo)
    client.post(re.search(r"/in/\w+", ann.send("LINK"))[0])
    assert client.get("/me/").status_code == 200
    assert {text for path in OWN for text in in_both(client, path, language)} == set()


def test_no_english_is_left_in_a_league(client, club, language):
    organiser, code, _ = found(club, 3, "1 strike 2 rounds back to back")
    organiser.send(f"JOIN {code} Olga")
    client.post(re.search(r"/in/\w+", organiser.send("LINK"))[0])
    page = reverse("league", args=[League.objects.get().slug])
    left = in_both(client, reverse("league-new"), language) | in_both(client, page, language)
    Player.objects.update(language="en")
    organiser.send(f"{code} BEGIN")
    while not Season.objects.exclude(ended_at=None).exists():
        club.wait(minutes=1)
        left |= in_both(client, page, language) | in_both(Client(), page, language)
        Player.objects.update(language="en")
        play_round(club)
    assert left | in_both(client, page, language) == set()


@pytest.mark.parametrize("name", ["400", "403", "403_csrf", "500", "unsubscribe", "waitlist/confirmed"])
def test_no_english_is_left_where_no_link_leads(name, language):
    with translation.override("en"):
        english = sentences(render_to_string(f"{name}.html"))
    with translation.override(language):
        assert english & sentences(render_to_string(f"{name}.html")) == set()


@pytest.mark.parametrize("name", ["terms", "privacy"])
def test_a_legal_page_says_that_it_is_english(client, db, name, language):
    page = LexborHTMLParser(client.get(reverse(name), {"lang": language}).text)
    assert "English" not in page.css_first(f"main[lang=en] .notice[lang={language}]").text()
    assert not LexborHTMLParser(client.get(reverse(name), {"lang": "en"}).text).css("main .notice[lang]")


def test_the_printed_rules_are_one_sheet_that_names_its_language(client, db, language):
    sheet = client.get("/rules.pdf", {"lang": language}).content
    assert len(re.findall(rb"/Type /Page\b", sheet)) == 1
    assert f"/Lang ({language})".encode() in sheet


def test_the_exchange_on_the_landing_page_is_what_the_host_says(client, club, language):
    shown = [bubble.text() for bubble in LexborHTMLParser(client.get("/", {"lang": language}).text).css(".handset p")]
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo, options="1 strike").play_out()
    Player.objects.filter(name="Bo").update(language=language)
    club.load_dice("5-3", "4-1")
    club.game(ann, bo)
    ann.send("62")
    played = [bo.last, shown[1], bo.send(shown[1]), "66", bo.send("66")]
    ann.send("CALL")
    assert without_accents(shown) == without_accents([*played, bo.last])
