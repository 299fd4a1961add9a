"""Finding a rematch, and learning whom it waits for."""

from types import SimpleNamespace

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.table_visits import Visitor


@pytest.fixture
def asked(club):
    """Three have played, and Ann has asked for another game."""
    ann, bo, cy = (club.phone(name) for name in ("Ann", "Bo", "Cy"))
    game = club.game(ann, bo, cy, options="1 strike")
    game.play_out()
    ann.send("REMATCH")
    table = game.table.rematch
    return SimpleNamespace(ann=ann, bo=bo, cy=cy, game=game, table=table, path=f"/t/{table.slug}/")


def cards_at_home(visitor):
    return LexborHTMLParser(visitor.client.get("/me/").text).css(".place")


def test_the_story_leads_its_players_to_the_rematch_and_nobody_else(club, asked):
    host, guest = Visitor(asked.game, asked.ann), Visitor(asked.game, asked.bo)
    assert "waiting for Bo and Cy." in host.read("#rematch")
    assert host.find("#rematch a")[0].attributes["href"] == asked.path
    assert "waiting for you, and for Cy. Join the rematch" in guest.read("#rematch")
    for stranger in (None, club.phone("Di").arrive()):
        page = Visitor(asked.game, stranger).get().text
        assert (asked.table.slug in page, asked.table.code in page) == (False, False)
    assert "Sign in to play a rematch" in Visitor(asked.game).read()


def test_a_story_opened_before_sitting_down_still_leads_to_the_rematch(asked):
    arrived = Visitor(asked.game, asked.ann).do("rematch")
    assert arrived.redirect_chain == [(asked.path, 302)]
    assert 'role="alert"' not in arrived.text


def test_the_story_links_a_rematch_that_has_begun(asked):
    asked.bo.send("REMATCH")
    asked.ann.send("BEGIN")
    assert "has begun. Go to the rematch" in Visitor(asked.game, asked.bo).read("#rematch")
    assert "has begun without you" in Visitor(asked.game, asked.cy).read("#rematch")
    assert cards_at_home(Visitor(asked.game, asked.cy)) == []


def test_the_home_page_offers_the_seat_and_then_says_who_is_missing(asked):
    guest = Visitor(asked.game, asked.bo)
    [offer] = cards_at_home(guest)
    assert "Waiting for you, and for Cy" in offer.text()
    lobby = guest.client.post(offer.css_first("form").attributes["action"], {"do": "rematch"}, follow=True)
    assert "starts when Cy sits down" in LexborHTMLParser(lobby.text).css_first("#headline").text()
    [place] = cards_at_home(guest)
    assert "Waiting for Cy" in place.text()


def test_someone_removed_from_a_rematch_is_neither_awaited_nor_asked(asked):
    asked.bo.send("REMATCH")
    asked.ann.send("KICK Bo")
    assert "waiting for Cy." in asked.ann.send("STATUS")
    removed = Visitor(asked.game, asked.bo)
    assert (cards_at_home(removed), removed.read("#rematch")) == ([], "The host has closed the rematch to you.")


def test_messages_say_whom_a_rematch_waits_for(asked):
    assert "waiting for Bo and Cy." in asked.ann.send("STATUS")
    assert "waiting for Cy." in asked.bo.send("REMATCH")
    assert "waiting for Cy. Reply BEGIN to start without them." in asked.ann.last


def test_a_rematch_that_closed_can_be_opened_again(asked):
    asked.ann.send("RESIGN")
    assert Visitor(asked.game, asked.bo).read("#rematch") == "Rematch"
    assert "waiting for Ann and Cy to send REMATCH" in asked.bo.send("REMATCH")
