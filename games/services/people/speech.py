"""Whose words reach other people, and where they are held to the rules for strangers."""

from games.clock.local_time import long_date
from games.models import Player, Table
from games.services.refused import Refused
from notifications import timeline


def is_silenced(player: Player) -> bool:
    return player.silenced_until is not None and player.silenced_until > timeline.now()


def require_voice(player: Player) -> None:
    if player.silenced_until and is_silenced(player):
        until = player.silenced_until.astimezone(player.schedule().zone)
        raise Refused("talk.silenced", until=long_date(until.date()))


def is_among_strangers(table: Table) -> bool:
    """True of a matched table and of every rematch that follows from it."""
    return series_of(table)[-1].is_matched


def series_of(table: Table) -> list[Table]:
    """The table and those that it is a rematch of, back to the one that was matched, if any was."""
    series = [table]
    while not table.is_matched and table.rematch_of is not None:
        series.append(table := table.rematch_of)
    return series
