"""Times as a player reads them: in their own zone, and short enough for a text."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

WEEKDAY_IS_ENOUGH = timedelta(days=6)


def wall_time(moment: time) -> str:
    minutes = f":{moment.minute:02}" if moment.minute else ""
    return f"{moment.hour % 12 or 12}{minutes}{'am' if moment.hour < 12 else 'pm'}"


def local_time(moment: datetime, zone: ZoneInfo, now: datetime, *, name_zone: bool = False) -> str:
    """Seconds are cut off, so a deadline is never shown later than it is."""
    local = moment.astimezone(zone)
    day = f"{local:%a}" if moment - now < WEEKDAY_IS_ENOUGH else f"{local:%a} {local.day} {local:%b}"
    shown = f"{day} {wall_time(local.time())}"
    if not name_zone:
        return shown
    label = f"{local:%Z}"
    return f"{shown} {label}" if label.isalpha() else f"{shown} UTC{label}"
