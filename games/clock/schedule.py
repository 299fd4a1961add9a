"""When one person is awake. Quiet hours are local times. Durations are real time, even over daylight saving."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import count, takewhile
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
LONGEST_NIGHT = timedelta(hours=16)  # Office hours, 9 to 5, leave the clock eight hours a day.
SATURDAY = 5
END_OF_TIME = datetime(9000, 1, 1, tzinfo=UTC)

Span = tuple[datetime, datetime]


def night_length(start: time, end: time) -> timedelta:
    return (datetime.combine(date.min, end) - datetime.combine(date.min, start)) % DAY


@dataclass(frozen=True)
class Schedule:
    zone: ZoneInfo
    night: tuple[time, time] | None = None
    quiet_weekends: bool = False
    away_until: datetime | None = None

    def next_waking(self, moment: datetime) -> datetime:
        """The moment itself, if they are awake then."""
        return next(self._waking_spans(moment))[0]

    def is_quiet(self, moment: datetime) -> bool:
        return self.next_waking(moment) > moment

    def bedtime_before(self, moment: datetime) -> datetime | None:
        """If the moment is in nightly quiet hours, the minute before they began. Quiet weekends do not count."""
        nights = takewhile(lambda span: span[0] <= moment, Schedule(self.zone, self.night)._quiet_spans(moment))
        return next((falls - timedelta(minutes=1) for falls, lifts in nights if moment < lifts), None)

    def after(self, start: datetime, waking_time: timedelta) -> datetime:
        """The waking moment at which that much waking time has passed."""
        remaining = max(waking_time, timedelta())
        for begins, ends in self._waking_spans(start):
            if remaining < ends - begins:
                return begins + remaining
            remaining -= ends - begins
        raise AssertionError("Everyone wakes in the end")

    def waking_between(self, start: datetime, end: datetime) -> timedelta:
        total = timedelta()
        for begins, ends in self._waking_spans(start):
            if begins >= end:
                break
            total += min(ends, end) - begins
        return total

    def _waking_spans(self, start: datetime) -> Iterator[Span]:
        cursor = max(start, self.away_until or start).astimezone(UTC)
        for falls, lifts in self._quiet_spans(cursor):
            if falls > cursor:
                yield cursor, falls
            cursor = max(cursor, lifts)
        yield cursor, END_OF_TIME

    def _quiet_spans(self, start: datetime) -> Iterator[Span]:
        """In order of their beginnings, from the day before `start`. They may overlap."""
        if self.night is None and not self.quiet_weekends:
            return
        yesterday = start.astimezone(self.zone).date() - DAY
        for day in (yesterday + DAY * number for number in count()):
            if self.quiet_weekends and day.weekday() >= SATURDAY:
                yield self._at(day, time.min), self._at(day + DAY, time.min)
            if self.night:
                falls, lifts = self.night
                yield self._at(day, falls), self._at(day + DAY if lifts < falls else day, lifts)

    def _at(self, day: date, wall_time: time) -> datetime:
        return datetime.combine(day, wall_time, self.zone).astimezone(UTC)
