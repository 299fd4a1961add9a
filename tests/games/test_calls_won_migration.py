from importlib import import_module
from random import Random
from types import SimpleNamespace

from django.apps import apps
from django.db import connection


def test_stored_games_get_the_calls_won_that_play_gives(club, monkeypatch):
    people = [club.phone(name) for name in ("Ann", "Bo", "Cy")]
    finished = club.game(*people, options="2 strikes")
    finished.play_out(one_message=True)
    running, choices = club.game(*people), Random(1)
    while sum(running.strikes) < 3:
        running.take_turn(choices, one_message=True)
    lobby = club.lobby(people[0])
    games = [finished, running]
    states = [game.state for game in games]
    assert all(any(seat.calls_won for seat in state.seats) for state in states)
    for table in (game.table for game in games):
        table.saved_state["seats"] = [seat[:3] for seat in table.saved_state["seats"]]
        table.save()

    migration = import_module("games.migrations.0011_calls_won")
    monkeypatch.setattr(migration, "BATCH", 1)
    for _ in range(2):
        migration.fill_calls_won(apps, SimpleNamespace(connection=connection))
        assert [game.state for game in games] == states
    assert not lobby.table.has_begun
