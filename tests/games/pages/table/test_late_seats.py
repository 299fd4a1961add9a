"""What reads a table copes with a seat that is waiting, and with events that belong to no seat."""

from django.contrib.admin import site

from games.models import Table
from games.pages.table import views
from games.services.tables import turns
from tests.support.table_events import happen, sit_down_late
from tests.support.table_visits import Visitor


def test_a_page_whose_table_was_read_just_before_an_arrival_shows_it_as_it_was(club, monkeypatch):
    game = club.game(club.phone("Ann"), club.phone("Bo"))
    read_earlier = game.table
    sit_down_late(game, club.phone("Cy"))
    monkeypatch.setattr(views, "get_object_or_404", lambda model, slug: read_earlier)
    page = Visitor(game)
    assert page.read(".seat__name") == "Ann Bo"
    assert len(page.client.get(page.path[:-1] + ".json").json()["players"]) == 2


def test_a_waiting_seat_is_not_shown_as_having_no_strikes(club):
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    game = club.game(ann, bo)
    sit_down_late(game, club.phone("Cy"))
    assert "Cy waiting" in ann.send("what's the score?")
    ann.send("65")
    assert "Cy waiting" in bo.last
    assert "has not sat in" in bo.inbox[-1].envelope.html


def test_the_operator_can_read_the_history_of_a_closed_game(club):
    game = club.game(club.phone("Ann"), club.phone("Bo"))
    club.load_dice("2-1", "3-1")
    for service in (turns.call_last_round, turns.close):
        happen(game, service)
    history = " ".join(site.get_model_admin(Table).public_history(game.table).split())
    assert "The game closed, and dice decided it." in history
    assert "Bo rolled 3-1 in the roll-off." in history
