from datetime import timedelta

import pytest

from games.engine.rules import HouseRules
from games.engine.state import replay
from games.models import Table
from games.services.tables import setup


def test_options_become_the_tables_rules(club):
    table = club.lobby(club.phone("Ann"), options="3 strikes 2h ties exact autoplay").table
    assert (table.rules, table.turn_length) == (HouseRules(3, True, True, True), timedelta(hours=2))


def test_the_twenty_first_seat_is_refused(club):
    ann = club.phone("Ann")
    lobby = club.lobby(ann)
    for _ in range(19):
        ann.send("BOT")
    assert "is full" in ann.send("BOT")
    assert "is full" in club.phone("Bo").send("JOIN KRTZM Bo")
    assert len(set(lobby.table.seats.values_list("name", flat=True))) == 20


def test_phones_mailboxes_and_bots_finish_a_game_that_replays_from_its_events(club):
    ann = club.phone("Ann")
    game = club.lobby(ann, club.mailbox("Bo"), options="2 strikes")
    for message in ("BOT", "BOT easy", "BEGIN"):
        ann.send(message)
    game.play_out()
    assert game.state.winner is not None
    assert replay(game.table.rules, 4, game.table.history()) == game.state


def test_a_code_in_use_is_drawn_again(club, monkeypatch):
    codes = iter(["KRTZM", "KRTZM", "BDFGH"])
    monkeypatch.setattr(setup, "draw_code", lambda source: next(codes))
    for name in ("Ann", "Bo"):
        club.lobby(club.phone(name))
    assert sorted(Table.objects.values_list("code", flat=True)) == ["BDFGH", "KRTZM"]


def test_nobody_can_join_a_practice_game(club):
    club.phone("Ann").send("PRACTICE")
    assert "No table KRTZM is open" in club.phone("Bo").send("JOIN KRTZM Bo")


def test_a_player_sits_at_only_so_many_tables(club, settings):
    settings.MIA_TABLES_PER_PLAYER = 1
    ann = club.phone("Ann")
    club.lobby(ann)
    other = club.lobby(club.phone("Bo"))
    assert "the limit" in ann.send("NEW")
    assert "the limit" in ann.send(f"JOIN {other.table.code}")


def test_with_a_waitlist_a_friends_table_is_the_way_in(club, settings):
    club.lobby(club.phone("Ann"))
    settings.MIA_SIGNUP = "waitlist"
    bo = club.phone("Bo")
    assert "waitlist" in bo.send("NEW")
    assert "waitlist" in bo.send("PRACTICE")
    assert "You are in" in bo.send("JOIN KRTZM Bo")
    assert "JOIN BDFGH" in bo.send("NEW")


@pytest.mark.parametrize("name", ["x" * 21, "Your turn", "you", "win.com", "212 555 0165", "a@b.org", "..."])
def test_a_name_that_would_mislead_changes_nothing(club, name):
    ann = club.phone("Ann").arrive()
    assert "NAME Sam" in ann.send(f"NAME {name}")
    assert ann.player.name == "Ann"


@pytest.mark.parametrize("name", ["Zoë", "李雷", "<b>Al</b>", "{{ 7*7 }}", "O'Neil"])
def test_any_other_name_is_shown_as_typed(club, name):
    ann = club.phone("Ann")
    club.lobby(ann)
    club.phone("Bo").send(f"JOIN KRTZM {name}")
    assert ann.last.startswith(f"{name} sat down")


def test_a_change_of_name_in_play_is_announced(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo)
    bo.send("NAME Bob")
    assert ann.last == "Bo now goes by Bob."


def test_a_new_name_reaches_a_game_that_the_player_is_out_of_but_no_finished_one(club):
    ann, bo, cy = (club.phone(name) for name in ("Ann", "Bo", "Cy"))
    finished = club.game(ann, bo)
    bo.send("RESIGN")
    running = club.game(ann, bo, cy)
    bo.send("RESIGN")
    assert "already Cy" in bo.send("NAME Cy")
    bo.send("NAME Bob")
    assert [game.table.seats.get(position=1).name for game in (finished, running)] == ["Bo", "Bob"]


def test_a_first_name_given_with_join_replaces_the_stand_ins_at_other_tables(club):
    ann, stranger = club.phone("Ann"), club.phone("Stranger")
    first, second = club.lobby(ann), club.lobby(club.phone("Cy"))
    stranger.send(f"JOIN {first.table.code}")
    ann.send("BEGIN")
    stranger.send(f"JOIN {second.table.code} Ann")
    assert [game.table.seats.get(position=1).name for game in (first, second)] == ["Ann 2", "Ann"]
    assert ann.last == "Player 2 now goes by Ann 2."


def test_yes_accepts_a_rematch_only_once_there_is_one(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    old = club.game(ann, bo, options="1 strike")
    old.play_out()
    assert "Reply REMATCH, PLAY, NEW or PRACTICE" in bo.send("Yes please")
    ann.send("REMATCH")
    bo.send("Yes please")
    assert old.table.rematch.is_playing


def test_yes_in_another_games_thread_opens_no_rematch(club):
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    older = club.game(ann, bo, options="1 strike")
    older.play_out()
    older_mail = bo.inbox[-1]
    club.game(ann, bo, options="1 strike").play_out()
    ann.send("REMATCH")
    assert "Play the same people again?" in bo.send("Yes", replying_to=older_mail)
    assert not hasattr(older.table, "rematch")


def test_a_rematch_keeps_the_rules_and_the_bots_and_may_begin_without_someone(club):
    ann, bo, cy = (club.phone(name) for name in ("Ann", "Bo", "Cy"))
    old = club.lobby(ann, bo, cy, options="1 strike 2h ties")
    for message in ("BOT easy", "BEGIN"):
        ann.send(message)
    old.play_out()
    before = len(cy.inbox)
    for person, message in ((bo, "REMATCH"), (ann, "REMATCH"), (bo, "BEGIN")):
        person.send(message)
    new = old.table.rematch
    assert (new.rules, new.turn_length, new.has_begun) == (old.table.rules, timedelta(hours=2), True)
    assert list(new.seats.order_by("position").values_list("name", "bot")) == [("Bo", ""), ("Pip", "easy"), ("Ann", "")]
    assert len(cy.inbox) == before + 1
    assert "begun without you" in cy.send("REMATCH")
