"""Times as a player reads them: in their own zone and language, and short enough for a text.

A letter stores the data behind each, and words it afresh for its reader. The formats are in each language's times.txt.
"""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from notifications.wording import phrase

WEEKDAY_IS_ENOUGH = timedelta(days=6)


def wall_time(moment: time) -> str:
    return phrase("times.clock", at=f"{moment:%H:%M}").worded


def weekday(number: int) -> str:
    """Monday is 0."""
    return phrase("times.weekday", number=number).worded


def long_date(day: date) -> str:
    return phrase("times.date", day=day.isoformat()).worded


def local_time(moment: datetime, zone: ZoneInfo, now: datetime, *, name_zone: bool = False) -> str:
    """Seconds are cut off, so a deadline is never shown later than it is."""
    local = moment.astimezone(zone)
    label = f"{local:%Z}"
    return phrase(
        "times.moment",
        day=local.date().isoformat(),
        at=f"{local:%H:%M}",
        is_near=moment - now < WEEKDAY_IS_ENOUGH,
        zone="" if not name_zone else label if label.isalpha() else f"UTC{label}",
    ).worded
