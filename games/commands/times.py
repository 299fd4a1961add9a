"""Reads lengths of time, times of day and weekdays from folded text."""

import re
from datetime import time, timedelta

_NUMBER_NAMES = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBERS = {name: number for number, name in enumerate(_NUMBER_NAMES, 1)} | {"a": 1, "an": 1}
_UNITS = {"m": timedelta(minutes=1), "h": timedelta(hours=1), "d": timedelta(days=1), "w": timedelta(weeks=1)}
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

COUNT = rf"(?:\d{{1,4}}|(?:{'|'.join(_NUMBERS)})\b)"
_PART = re.compile(
    rf"(\d{{1,4}}\.\d\d?|{COUNT})[ -]?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:(?:ee)?ks?)?)(?![a-z])"
)
SPAN = rf"{_PART.pattern}(?: ?{_PART.pattern})?"

_CLOCK = r"(?:(\d\d?)(?:[:.h]?([0-5]\d)|h)? ?(?:([ap])\.?(?:m\.?)?)?|(noon|midnight))"
_HOURS = re.compile(rf"(?:from |between )?{_CLOCK}(?: ?(?:-+|to|till?|until|and) ?| ){_CLOCK}")


def count_of(text: str) -> int:
    return _NUMBERS.get(text) or int(text)


def find_span(text: str) -> timedelta | None:
    if not re.fullmatch(SPAN, text):
        return None
    parts = _PART.findall(text)
    if len({unit[0] for _, unit in parts}) < len(parts):
        return None
    return sum((_UNITS[unit[0]] * (_NUMBERS.get(count) or float(count)) for count, unit in parts), timedelta())


def find_weekday(text: str) -> int | None:
    stem = "wed" if text == "weds" else text
    return next((number for number, day in enumerate(WEEKDAYS) if len(stem) > 2 and day.startswith(stem)), None)


def find_hours(text: str) -> tuple[time, time] | None:
    """From one time of day to another. Where am and pm are left out, the shorter reading is meant: 10-7 is a night."""
    if not (found := _HOURS.fullmatch(text)):
        return None
    clocks = found.groups("")[:4], found.groups("")[4:]
    is_24_hour = any(hours.startswith("0") or int(hours or 1) > 12 for hours, *_ in clocks)
    starts, ends = (_readings(clock, is_24_hour) for clock in clocks)
    pairs = [(start, end) for start in starts for end in ends if start != end]
    if not pairs:
        return None
    start, end = min(pairs, key=lambda pair: ((pair[1] - pair[0]) % 1440, pair[1]))
    return time(*divmod(start, 60)), time(*divmod(end, 60))


def _readings(clock: tuple[str, ...], is_24_hour: bool) -> list[int]:
    """The minutes after midnight that a time could mean."""
    hours, minutes, half, name = clock
    if name:
        return [720 if name == "noon" else 0]
    hour, minute = int(hours), int(minutes or 0)
    if half:
        return [hour % 12 * 60 + minute + 720 * (half == "p")] if 1 <= hour <= 12 else []
    if is_24_hour:
        return [hour % 24 * 60 + minute] if hour <= 24 else []
    return [hour % 12 * 60 + minute + noon for noon in (0, 720)]
