"""A table's pages, and those that lead off them, in German and Spanish."""

import re

import pytest
from django.template.loader import render_to_string
from django.utils import translation
from selectolax.lexbor import LexborHTMLParser

from games.bots.levels import Level
from games.engine.ranks import MIA
from games.models import Player
from games.templatetags.seats import LEVEL_NAMES, listed
from tests.support.table_visits import Visitor

each_language = pytest.mark.parametrize("language", ["de", "es"])
ALIKE = {"Ann", "Bluff", "Bluffs", "Hash", "Pause", "MiA"}
FROM_MESSAGES = "time, #forecast, #rule-turn, #rule-ends, .choice small"  # Worded in templates/messages/.


def wording(html):
    """What is seen or heard, less codes, addresses and names."""
    page = LexborHTMLParser(html)
    page.strip_tags(["code", "kbd", "strong", "bdi", "style"])
    for node in page.css(FROM_MESSAGES):
        node.decompose()
    root = page.css_first("main") or page.body
    said = [node.text_content for node in root.traverse(include_text=True) if node.tag == "-text"]
    said += [node.attributes["aria-label"] for node in root.css("[aria-label]")]
    words = (re.findall(r"\b[A-Za-z][a-zA-Z]?[a-z]{2,}\b", re.sub(r"\S+@\S+", "", each)) for each in said)
    return {" ".join(each) for each in words if each} - ALIKE


@pytest.fixture
def pages(club):
    """Yields a way to fetch each page, as a game goes on."""

    def seen_by(game, stage, *people, rest=""):
        for person in people:
            yield f"{stage}-{person.name if person else 'nobody'}", Visitor(game, person), rest

    def play():
        ann, bo, cy = map(club.phone, ("Ann", "Bo", "Cy"))
        club.load_dice("3-1", "4-2", "6-6")
        game = club.lobby(ann, bo, options="2 strikes")
        yield from seen_by(game, "lobby", ann, None)
        ann.send("BEGIN")
        ann.send("65")
        yield from seen_by(game, "deciding", ann, bo, cy.arrive(), None)
        yield from seen_by(game, "report", ann, rest="report/")
        for person, message in ((bo, "ROLL 21"), (ann, "CALL")):
            person.send(message)
        yield from seen_by(game, "claiming", ann)
        ann.send("41")
        bo.send("CALL")
        yield from seen_by(game, "story", ann, None)

    return play()


@each_language
def test_no_english_is_left(pages, language):
    left = set()
    for _, visitor, rest in pages:
        visitor.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
        english = visitor.get(rest)
        assert english.status_code == 200
        left |= wording(english.text) & wording(in_language(visitor, language, rest))
    assert left == set()


def in_language(visitor, language, rest=""):
    """A signed-in player's own language comes before their browser's, so both are set."""
    Player.objects.update(language=language)
    visitor.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    html = visitor.get(rest).text
    Player.objects.update(language="en")
    return html


@each_language
@pytest.mark.parametrize(
    "template", ["email/table.html", "ratings/leaderboard.html", "ratings/player.html", "moderation/banned.html"]
)
def test_no_english_is_left_away_from_the_table(template, language):
    seat = {"name": "Ann", "you": True, "strikes": 1, "to_move": True}
    context = {
        "reveal": {"claim": MIA, "dice": MIA},
        "claim": MIA,
        "dice": MIA,
        "seats": [seat],
        "strikes_to_lose": 3,
        "table_url": "/",
        "unsubscribe_url": "/",
        "standing": {"games": 2, "wins": 1, "games_to_go": 3},
    }
    english = wording(render_to_string(template, context))
    assert english
    with translation.override(language):
        assert english & wording(render_to_string(template, context)) == set()


def test_the_chart_keeps_its_decimal_points(pages):
    *_, (_, visitor, _) = pages
    marks = LexborHTMLParser(in_language(visitor, "de")).css(".lane svg[x]")
    assert [mark.attributes["x"] for mark in marks] == ["50.0%", "100.0%"]


def test_names_in_a_list_stay_text():
    with translation.override("de"):
        assert listed(["<i>", "%s", "{}"]) == "<bdi>&lt;i&gt;</bdi>, <bdi>%s</bdi> und <bdi>{}</bdi>"


def test_every_level_and_rule_has_a_name():
    assert set(LEVEL_NAMES) == set(Level)
