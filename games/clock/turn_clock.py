"""The clock of one turn. It counts waking time, and only while a prompt has reached the player."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import IntEnum

from games.clock.schedule import LONGEST_NIGHT, Schedule

NEARLY_UP = timedelta(hours=2)


class Alarm(IntEnum):
    """The two reminders and the timeout, in the order that they fall due."""

    NONE = 0
    HALFWAY = 1
    LAST_CALL = 2
    TIMEOUT = 3


@dataclass(frozen=True)
class TurnClock:
    length: timedelta
    left: timedelta  # As of `since`.
    since: datetime | None = None  # None while it is stopped.
    rung: Alarm = Alarm.NONE
    limit: datetime | None = None  # The latest deadline, so that changing zone or hours cannot stall a turn.
    cutoff: datetime | None = None  # When a bot finishes the game. No alarm is set by it, but no deadline is later.

    @classmethod
    def fresh(cls, length: timedelta) -> "TurnClock":
        return cls(length, left=length)

    @property
    def last_call(self) -> timedelta:
        """How long the last reminder is given: an hour of a 12-hour turn, a minute of a 5-minute one."""
        return max(self.length / 12, min(self.length / 5, timedelta(minutes=10)))

    def start(self, now: datetime) -> "TurnClock":
        if self.since:
            return self
        return replace(self, since=now, limit=self.limit and max(self.limit, now + self.last_call))

    def stop(self, schedule: Schedule, now: datetime, at_least: timedelta = timedelta()) -> "TurnClock":
        """Stop until a message gets through. The time left is raised to `last_call` or `at_least`, if it is less."""
        left = min(max(self.remaining(schedule, now), at_least, self.last_call), self.length)
        # If the time left has risen above a reminder's point, that reminder is due again.
        earned = max(alarm for alarm in Alarm if left <= self._left_at(alarm))
        return replace(self, left=left, since=None, rung=min(self.rung, earned))

    def settle(self, schedule: Schedule, now: datetime) -> "TurnClock":
        """Count up the time used so far, before the schedule changes."""
        return replace(self, left=self.remaining(schedule, now), since=self.since and now)

    def limited(self, schedule: Schedule, now: datetime) -> "TurnClock":
        """Set `limit` to one night past the present deadline. Later changes of schedule do not move it."""
        if self.limit or not self.since:
            return self
        return replace(self, limit=self.deadline(schedule, now) + LONGEST_NIGHT)

    def keeping_limit_out_of_night(self, schedule: Schedule, now: datetime) -> "TurnClock":
        """Move a `limit` in quiet hours to just before them, unless that leaves less than `last_call` to reply."""
        if self.limit is None or not self.is_held_to_limit(schedule, now):
            return self
        bedtime = schedule.bedtime_before(self.limit)
        return replace(self, limit=bedtime) if bedtime and bedtime >= now + self.last_call else self

    def remaining(self, schedule: Schedule, now: datetime) -> timedelta:
        return self.left - schedule.waking_between(self.since, now) if self.since else self.left

    def deadline(self, schedule: Schedule, now: datetime) -> datetime:
        """For a stopped clock, what it would be if it started now."""
        timeout = self.start(now).rings_at(Alarm.TIMEOUT, schedule)
        return min(timeout, self.cutoff or timeout)

    def is_nearly_up(self, schedule: Schedule, now: datetime) -> bool:
        """In real time. The last reminder comes sooner than this in a long turn, or where a night lies between."""
        return self.deadline(schedule, now) - now <= NEARLY_UP

    def is_held_to_limit(self, schedule: Schedule, now: datetime) -> bool:
        return self.limit is not None and self.deadline(schedule, now) >= self.limit

    def next_alarm_at(self, schedule: Schedule) -> datetime:
        return self.rings_at(Alarm(self.rung + 1), schedule)

    def ringing(self, schedule: Schedule, now: datetime) -> Alarm:
        """The alarm that is due. However late it is, the last reminder comes before the timeout."""
        candidates = [Alarm.TIMEOUT] if self.rung is Alarm.LAST_CALL else [Alarm.LAST_CALL, Alarm.HALFWAY]
        due = (alarm for alarm in candidates if alarm > self.rung and self.rings_at(alarm, schedule) <= now)
        return next(due, Alarm.NONE)

    def rings_at(self, alarm: Alarm, schedule: Schedule) -> datetime:
        assert self.since is not None
        moment = schedule.after(self.since, self.left - self._left_at(alarm))
        if self.limit is None:
            return moment
        return min(moment, self.limit if alarm is Alarm.TIMEOUT else self.limit - self.last_call)

    def _left_at(self, alarm: Alarm) -> timedelta:
        return (self.length, self.length / 2, self.last_call, timedelta())[alarm]
