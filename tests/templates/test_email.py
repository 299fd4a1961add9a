from types import SimpleNamespace

import pytest
from django.template.loader import render_to_string
from selectolax.lexbor import LexborHTMLParser

from games.commands.grammar import is_understood, read_line
from games.commands.language import load
from games.engine.ranks import MIA, Rank

LONGEST_PREVIEW = 600


def seat(name, strikes=0, **flags):
    return SimpleNamespace(name=name, strikes=strikes, **{"out": False, "you": False, "to_move": False} | flags)


def email(template="email/table.html", **changes):
    context = {
        "subject": "MiA!",
        "paragraphs": ["Your turn. You rolled 5-3."],
        "unsubscribe_url": "http://mia.test/unsubscribe/key/",
        "code": "KRTZM",
        "table_url": "http://mia.test/t/slug/",
        "claim": Rank(6, 5),
        "dice": Rank(5, 3),
        "reveal": SimpleNamespace(claim=MIA, dice=Rank(4, 1)),
        "seats": [seat("Mia", 2, you=True, to_move=True), seat("Roll"), seat("Call", 5, out=True)],
        "strikes_to_lose": 5,
    }
    return LexborHTMLParser(render_to_string(template, context | changes))


def test_no_roll_reaches_the_preview():
    assert not any(letter.isdigit() for letter in email().body.text().strip()[:LONGEST_PREVIEW])


@pytest.mark.parametrize("template", ["email/letter.html", "email/table.html"])
@pytest.mark.parametrize("unsubscribe_url", ["http://mia.test/unsubscribe/key/", ""])
def test_no_quoted_line_reads_as_a_command(template, unsubscribe_url):
    page = email(template, unsubscribe_url=unsubscribe_url)
    lines = {" ".join(block.text().split()) for block in page.css("title, td, p, div")} - {""}
    assert "Your turn. You rolled 5-3." in lines
    assert [line for line in lines if is_understood(read_line(line, load("en")))] == []


def test_dice_are_drawn_with_cells():
    page = email()
    faces = [len(die.css("td[bgcolor]")) for die in page.css("table[cellspacing='3']")]
    assert faces == [2, 1, 4, 1, 6, 5, 5, 3]
    assert not page.css("img, svg")


def test_what_is_absent_is_left_out():
    page = email(claim=None, dice=None, reveal=None, table_url="", unsubscribe_url="")
    assert not page.css("a, .tray")
    assert "reply with the word STOP" in page.text()


def test_a_players_words_stay_text():
    page = email(paragraphs=["Bo says: <i>http://example.com/</i>"], seats=[seat("<i>example.com")])
    assert not page.css("i")
    assert "example.com" not in page.html
