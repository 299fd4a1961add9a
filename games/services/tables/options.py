"""The options of NEW and SET, for a table or a league."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta

from django.conf import settings

from games.clock.closing_time import LONGEST_GAME, SHORTEST_GAME
from games.commands.vocabulary import New, SetRules
from games.engine.rules import LONGEST_TURN, MAX_STRIKES, MIN_STRIKES, SHORTEST_TURN, HouseRules, switches_of
from games.models import Table
from games.services.refused import Refused
from games.services.tables.forecast import likely_length as likely_length

QUICK_STRIKES, QUICK_TURN = 2, timedelta(hours=1)


def house_rules(options: New) -> HouseRules:
    by_default = QUICK_STRIKES if options.quick else HouseRules().strikes
    strikes = by_default if options.strikes is None else options.strikes
    if not MIN_STRIKES <= strikes <= MAX_STRIKES:
        raise Refused("lobby.wrong_strikes", least=MIN_STRIKES, most=MAX_STRIKES)
    return HouseRules(strikes, **switches_of(options))


def has_ending(options: New) -> bool:
    return options.ends_after is not None or options.ends_on is not None


def check_ending(options: New) -> None:
    if options.ends_after is not None and not SHORTEST_GAME <= options.ends_after <= LONGEST_GAME:
        raise Refused("closing.wrong_length", least=SHORTEST_GAME.total_seconds(), most=LONGEST_GAME.total_seconds())


def apply_ending(table: Table, options: New) -> None:
    """Options that name no closing time leave the table's as it is. The caller saves."""
    check_ending(options)
    if has_ending(options):
        table.ends_after, table.ends_on, table.ends_time = options.ends_after, options.ends_on, options.ends_time


def turn_length(options: New) -> timedelta:
    if options.turn is None:
        usual = timedelta(seconds=settings.MIA_TURN_SECONDS)
        return min(usual, QUICK_TURN) if options.quick else usual
    if not SHORTEST_TURN <= options.turn <= LONGEST_TURN:
        raise Refused("lobby.wrong_turn")
    return options.turn


def check_not_on_and_off(wanted: SetRules) -> None:
    switched_on = switches_of(wanted.options) | {"ends": has_ending(wanted.options)}
    if both := [name for name in wanted.off if switched_on.get(name)]:
        raise Refused("lobby.on_and_off", rule=both[0])


@contextmanager
def with_examples_of(keyword: str) -> Iterator[None]:
    """A refused option's example would otherwise be a NEW, which opens another table."""
    try:
        yield
    except Refused as refusal:
        if refusal.reason.name.startswith("lobby."):
            refusal.reason = replace(refusal.reason, facts=refusal.reason.facts | {"keyword": keyword})
        raise
