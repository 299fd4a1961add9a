"""Founds leagues and plays their rounds."""

import re

from games.leagues.models import Fixture
from tests.support.club import Game


def found(club, size, options="1 strike"):
    """A league whose organiser does not play."""
    organiser = club.phone("Olga")
    code = re.search(r"JOIN (\w{5})", organiser.send(f"LEAGUE NEW The Office {options}"))[1]
    members = [club.phone(f"P{number}") for number in range(size)]
    for member in members:
        member.send(f"JOIN {code} {member.name}")
    return organiser, code, members


def begun(club, size, options="1 strike"):
    organiser, code, members = found(club, size, options)
    organiser.send(f"{code} BEGIN")
    club.sweep()
    return organiser, code, members


def live_games(club):
    return [Game(club, each.table_id) for each in Fixture.objects.filter(table__finished_at=None).order_by("pk")]


def seated():
    """The names at each table that is being played."""
    tables = Fixture.objects.filter(table__finished_at=None)
    return sorted(sorted(each.entries.values_list("member__name", flat=True)) for each in tables)


def play_round(club):
    for game in live_games(club):
        game.play_out(one_message=True)
    club.sweep()
