"""When a game with a closing time ends, and how long its last round waits for anyone."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from games.clock.schedule import Schedule

SHORTEST_GAME, LONGEST_GAME = timedelta(minutes=15), timedelta(days=30)
EVENING = time(20)
LONGEST_NOTICE = timedelta(days=1)
# Long enough for a night and a whole turn of the usual length, so that sitting on a move still costs a strike.
LAST_ROUND = timedelta(hours=36)
LONGEST_OVERRUN = timedelta(hours=20)  # So that a weekly round of six days ends before the next is due.


def on_weekday(weekday: int, zone: ZoneInfo, start: datetime, at: time | None = None) -> datetime:
    """The first that leaves time for a game, at the time given or in the evening. Monday is 0."""
    earliest, at = (start + SHORTEST_GAME).astimezone(zone), at or EVENING
    first_day = earliest.date() + timedelta(days=earliest.time() > at)
    day = first_day + timedelta(days=(weekday - first_day.weekday()) % 7)
    return datetime.combine(day, at, zone).astimezone(UTC)


def notice_at(start: datetime, ends_at: datetime) -> datetime:
    """When the players are told that the end is near."""
    return ends_at - min(LONGEST_NOTICE, (ends_at - start) / 4)


def cutoff(ends_at: datetime) -> datetime:
    """When bots make whatever moves the last round has left."""
    return ends_at + LAST_ROUND


def last_moment(start: datetime, ends_at: datetime) -> datetime:
    """When a league's table ends, whatever is left to play."""
    return ends_at + min(LONGEST_OVERRUN, (ends_at - start) / 4)


def is_absent(schedule: Schedule, now: datetime) -> bool:
    """Away, or on a quiet weekend. The last round waits for someone's night to end, and for nothing longer."""
    return schedule.next_waking(now) > Schedule(schedule.zone, schedule.night).next_waking(now)
