"""Who sits with whom, and who is asked OK first. Pure: time is an argument. docs/strangers.md gives the method."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, partial
from itertools import islice
from math import inf
from typing import NamedTuple

from games.clock.schedule import DAY, Schedule, night_length

FULL_TABLE = 4
PLAY_HOLDS = timedelta(hours=1)
OK_HOLDS = DAY  # Long enough for someone on the other side of the world to wake and say theirs.
BETWEEN_ASKS = DAY
MOST_UNANSWERED = 2
ANSWER_EXPECTED_WITHIN = timedelta(hours=3)  # A later OK still counts, but nobody is asked on the strength of it.
LAST_CALL = timedelta(minutes=3)  # A short table starts this long before one of its players would have to be asked.

RELIABLE_FROM = 0.5
UNRELIABLE_GATHER_FOR = 3  # Times the patience, as is the next.
UNRELIABLE_APART_FOR = 12
NEIGHBOURS = 6  # Considered on each side of a seeker, which keeps a pass linear after its sort.
HOUR = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class Seeker:
    id: int
    since: datetime  # When they entered the pool.
    heard_at: datetime  # Their latest PLAY or OK.
    schedule: Schedule
    reliability: float = 1.0  # From 0, who abandons every game, to 1.
    rating: float = 25.0  # On openskill's scale.
    avoids: frozenset[int] = frozenset()  # It is enough for one of two to name the other.
    asked_at: datetime | None = None  # When they were last asked OK. Their answer does not clear it.
    unanswered: int = 0  # Times asked since `heard_at`.

    @property
    def ready_until(self) -> datetime:
        return ready_until(self.heard_at, self.asked_at)


def ready_until(heard_at: datetime, asked_at: datetime | None) -> datetime:
    """Until then, a game may start around them without asking."""
    has_answered = asked_at is not None and asked_at <= heard_at
    return heard_at + (OK_HOLDS if has_answered else PLAY_HOLDS)


@dataclass(frozen=True)
class Plan:
    tables: tuple[tuple[int, ...], ...] = ()  # The ids of two to four seekers each.
    ask: tuple[int, ...] = ()


class Standard(NamedTuple):
    """What every two people at a table must meet, once one of the table has waited `after` times the patience."""

    after: int
    shared_hours: int
    reliability_gap: float
    rating_gap: float


STANDARDS = (
    Standard(after=0, shared_hours=8, reliability_gap=0.25, rating_gap=6),
    Standard(after=1, shared_hours=4, reliability_gap=0.5, rating_gap=12),
    Standard(after=2, shared_hours=4, reliability_gap=0.5, rating_gap=inf),
    Standard(after=3, shared_hours=2, reliability_gap=inf, rating_gap=inf),
    Standard(after=5, shared_hours=0, reliability_gap=inf, rating_gap=inf),
)


def plan(seekers: Iterable[Seeker], now: datetime, patience: timedelta) -> Plan:
    """The tables to seat now, and the seekers to ask OK now. Two or three who could play wait `patience` for more."""
    day_of = cache(partial(_Day.of, now=now))
    places = [
        _Place(seeker, day_of(seeker.schedule), now, patience)
        for seeker in sorted(seekers, key=lambda seeker: (seeker.since, seeker.id))
        if _is_in_prospect(seeker, day_of(seeker.schedule), now)
    ]
    unreliable = [place for place in places if place.seeker.reliability < RELIABLE_FROM]
    served_by = now - UNRELIABLE_APART_FOR * patience
    general = [each for each in places if each.seeker.reliability >= RELIABLE_FROM or each.seeker.since <= served_by]
    tables = (*_seat(unreliable, now, UNRELIABLE_GATHER_FOR * patience), *_seat(general, now, patience))
    return Plan(tables, tuple(sorted({*_ask(unreliable, now), *_ask(general, now)})))


class _Day(NamedTuple):
    hours: int  # A bit for each hour of the UTC day in which they are awake.
    morning: int  # The first of those hours.
    next_waking: datetime

    @classmethod
    def of(cls, schedule: Schedule, now: datetime) -> "_Day":
        morning, length = 0, 24
        if schedule.night:
            offset = now.astimezone(schedule.zone).utcoffset() or timedelta()
            morning = (schedule.night[1].hour - offset // HOUR) % 24
            length -= night_length(*schedule.night) // HOUR
        return cls(sum(1 << (morning + hour) % 24 for hour in range(length)), morning, schedule.next_waking(now))


class _Place:
    """A seeker during one pass, in a ring where people who are alike are neighbours."""

    __slots__ = ("day", "is_seated", "left", "right", "seeker", "standard")

    def __init__(self, seeker: Seeker, day: _Day, now: datetime, patience: timedelta) -> None:
        self.seeker, self.day, self.is_seated = seeker, day, False
        self.standard = next(
            (each for each in STANDARDS[::-1] if now - seeker.since >= each.after * patience), STANDARDS[0]
        )
        self.left: _Place = self
        self.right: _Place = self

    def sit(self) -> None:
        self.is_seated = True
        self.left.right, self.right.left = self.right, self.left

    def neighbours(self) -> Iterable["_Place"]:
        """Those avoided are passed over uncounted, so that a crowd of them cannot hide everyone else."""
        sides = (islice(filter(self.may_meet, self._walk(side)), NEIGHBOURS) for side in ("left", "right"))
        return dict.fromkeys(other for side in sides for other in side)

    def _walk(self, side: str) -> Iterator["_Place"]:
        other = self
        while (other := getattr(other, side)) is not self:
            yield other

    def may_meet(self, other: "_Place") -> bool:
        return other.seeker.id not in self.seeker.avoids and self.seeker.id not in other.seeker.avoids

    def distance(self, other: "_Place") -> tuple[int, float, float]:
        """Least is best. Reliability is rounded, so that a trifling difference in it does not outweigh the rating."""
        return (
            -(self.day.hours & other.day.hours).bit_count(),
            round(abs(self.seeker.reliability - other.seeker.reliability), 1),
            abs(self.seeker.rating - other.seeker.rating),
        )

    def suits(self, other: "_Place", standard: Standard) -> bool:
        return (
            (self.day.hours & other.day.hours).bit_count() >= standard.shared_hours
            and abs(self.seeker.reliability - other.seeker.reliability) <= standard.reliability_gap
            and abs(self.seeker.rating - other.seeker.rating) <= standard.rating_gap
            and self.may_meet(other)
        )


def _join_in_a_ring(places: list[_Place]) -> None:
    ring = sorted(
        places,
        key=lambda each: (each.day.morning, each.day.hours, round(each.seeker.reliability, 1), each.seeker.rating),
    )
    for left, right in zip(ring, ring[1:] + ring[:1], strict=True):
        left.right, right.left = right, left


def _seat(places: list[_Place], now: datetime, patience: timedelta) -> Iterator[tuple[int, ...]]:
    """Whoever has waited longest chooses first."""
    ready = [place for place in places if not place.is_seated and now <= place.seeker.ready_until]
    _join_in_a_ring(ready)
    for first in ready:
        if first.is_seated:
            continue
        table = [first]
        for other in sorted(first.neighbours(), key=first.distance):
            if len(table) < FULL_TABLE and all(other.suits(each, first.standard) for each in table):
                table.append(other)
        if _is_due([place.seeker for place in table], now, patience):
            for place in table:
                place.sit()
            yield tuple(place.seeker.id for place in table)


def _is_due(table: list[Seeker], now: datetime, patience: timedelta) -> bool:
    if len(table) in (1, FULL_TABLE):
        return len(table) == FULL_TABLE
    two_since = sorted(seeker.since for seeker in table)[1]
    return now >= two_since + patience or any(seeker.ready_until <= now + LAST_CALL for seeker in table)


def _ask(places: list[_Place], now: datetime) -> Iterator[int]:
    """No seat is kept for someone who is asked, so their silence delays nobody."""
    unseated = [place for place in places if not place.is_seated]
    _join_in_a_ring(unseated)
    for place in unseated:
        is_askable = place.day.next_waking <= now and _may_be_asked(place.seeker, now)
        if is_askable and any(place.suits(other, max(place.standard, other.standard)) for other in place.neighbours()):
            yield place.seeker.id


def _may_be_asked(seeker: Seeker, now: datetime) -> bool:
    is_rested = seeker.asked_at is None or now >= seeker.asked_at + BETWEEN_ASKS
    return now > seeker.ready_until and is_rested and seeker.unanswered < MOST_UNANSWERED


def _is_in_prospect(seeker: Seeker, day: _Day, now: datetime) -> bool:
    """They are ready, or may well be before an OK that someone else gives now runs out."""
    return (
        now <= seeker.ready_until
        or (seeker.asked_at is not None and now < seeker.asked_at + ANSWER_EXPECTED_WITHIN)
        or (_may_be_asked(seeker, now) and day.next_waking < now + OK_HOLDS)
    )
