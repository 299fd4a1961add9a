"""How long a lobby's game is likely to last, from its seats and from how fast this server's players answer."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache

from django.db.models import F

from games.clock import game_length
from games.clock.closing_time import on_weekday
from games.engine.events import Called, Claimed, Opened, TimedOut
from games.engine.records import load_event
from games.engine.rules import MIN_SEATS
from games.models import Seat, Table, TableEvent
from games.services.sitting import Sitting
from notifications import timeline

LONG_GAME = timedelta(days=7)
TABLES_MEASURED, EVENTS_MEASURED = 40, 80  # The newest tables, and the latest events of each.
SIMILAR_CLOCK = 3  # People answer faster on a short clock, so only tables within this factor of ours count.


@dataclass(frozen=True)
class Forecast:
    length: timedelta
    is_cut_short: bool  # By its closing time.
    is_long: bool


def of(sitting: Sitting) -> Forecast | None:
    """For those seated so far. None until there are enough of them for a game."""
    if len(sitting.seats) < MIN_SEATS:
        return None
    unhurried, allowed = likely_length(sitting), _time_allowed(sitting)
    length = min(unhurried, allowed or unhurried)
    # A weekday may be a few hours over a week away, but its host has already done what we would advise.
    return Forecast(length, length < unhurried, length > LONG_GAME and sitting.table.ends_on is None)


def facts(sitting: Sitting) -> dict[str, object]:
    """What the `lobby` wording needs of the forecast."""
    if (forecast := of(sitting)) is None:
        return {}
    seconds = forecast.length.total_seconds()
    return {"likely_seconds": seconds, "is_cut_short": forecast.is_cut_short, "is_long": forecast.is_long}


def likely_length(sitting: Sitting) -> timedelta:
    """If the game began now, with no closing time."""
    table, now = sitting.table, timeline.now()
    seen = [
        reply
        for clock, replies in recent_replies(now.replace(minute=0, second=0, microsecond=0)).items()
        if 1 / SIMILAR_CLOCK <= clock / table.turn_length <= SIMILAR_CLOCK
        for reply in replies
    ]
    schedules = [seat.schedule if seat.player_id else None for seat in sitting.seats]
    if len(schedules) < MIN_SEATS:  # A host alone is given an opponent with the same hours.
        schedules *= MIN_SEATS
    return game_length.likely_length(table.rules, table.turn_length, schedules, seen, now)


@lru_cache(maxsize=1)
def recent_replies(hour: datetime) -> dict[timedelta, list[timedelta]]:
    """The waking time that people took over their turns, by the length of their clock. Measured once in each `hour`."""
    begun = Table.objects.filter(is_practice=False, event_count__gt=0).order_by("-pk")
    clocks = dict(begun.values_list("pk", "turn_length")[:TABLES_MEASURED])
    seats = Seat.objects.filter(table__in=clocks, player__isnull=False).select_related("player")
    schedules = {(seat.table_id, seat.position): seat.person.schedule() for seat in seats}
    replies = defaultdict(list)
    for table_id, position, began, ended in _turns_at(list(clocks)):
        # A move made in no time was a bot's or a standing order's.
        if ended > began and (schedule := schedules.get((table_id, position))):
            replies[clocks[table_id]].append(schedule.waking_between(began, ended))
    return replies


def _turns_at(table_ids: list[int]) -> Iterator[tuple[int, int, datetime, datetime]]:
    """Each turn's table and seat, and when it began and ended."""
    latest = TableEvent.objects.filter(table__in=table_ids, number__gt=F("table__event_count") - EVENTS_MEASURED)
    began: dict[int, datetime] = {}
    for table_id, record, at in latest.order_by("table", "number").values_list("table", "record", "at"):
        event = load_event(record)
        if isinstance(event, Claimed | Called | TimedOut) and table_id in began:
            yield table_id, event.seat, began[table_id], at
        if isinstance(event, Opened | Claimed | TimedOut):
            began[table_id] = at


def _time_allowed(sitting: Sitting) -> timedelta | None:
    table, now = sitting.table, timeline.now()
    host = sitting.host
    if table.ends_on is None or host is None:
        return table.ends_after
    return on_weekday(table.ends_on, host.schedule.zone, now, table.ends_time) - now
