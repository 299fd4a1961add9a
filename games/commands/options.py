"""Reads the arguments that come from a fixed set. Each reader takes folded text, and reads all of it or none."""

import re
from dataclasses import replace
from typing import Any

from games.bots.levels import Level
from games.commands.dice import find_rank
from games.commands.times import COUNT, SPAN, count_of, find_hours, find_span, find_weekday
from games.commands.vocabulary import (
    AddBot,
    Auto,
    AutoCall,
    AutoOff,
    AutoRoll,
    Away,
    AwayBot,
    AwayFor,
    AwayUntil,
    Connect,
    Follow,
    New,
    Practice,
    Quiet,
    QuietHours,
    QuietOff,
    QuietWeekends,
    SetZone,
    Word,
)
from games.commands.words import words_of
from games.commands.zones import find_zone
from games.engine.rules import SPELLINGS
from games.terms import Following

_RULES = SPELLINGS | {"quick": "quick"}
_OPTION = re.compile(
    rf"(?:(?P<strikes>{COUNT})[ -]?(?:strikes?|lives|life)|(?:strikes?|lives)[ :=]*(?P<strikes_after>{COUNT})"
    rf"|(?P<turn>{SPAN})|(?P<rule>{'|'.join(_RULES.values())})(?: on| allowed)?"
    r"|game|table|with|and|a|per|each|turns?|time|mia)(?![a-z\d])[ ,;:=/+&]*"
)
_LEVELS: dict[str, Level | None] = {level.value: level for level in Level} | {
    "": None,
    "normal": Level.STEADY,
    "medium": Level.STEADY,
    "hard": Level.PERFECT,
}
_FOLLOWING = {level.value: level for level in Following} | {
    "turn": Following.TURNS,
    "my turns": Following.TURNS,
    "round": Following.ROUNDS,
    "everything": Following.ALL,
}
_OFF = ("off", "none", "no", "never", "clear")


def read_new(text: str) -> New | None:
    new, position = New(), 0
    while option := _OPTION.match(text, position):
        position = option.end()
        if strikes := option["strikes"] or option["strikes_after"]:
            if new.strikes is not None:
                return None
            new = replace(new, strikes=count_of(strikes))
        elif option["turn"]:
            turn = find_span(option["turn"])
            if turn is None or new.turn is not None:
                return None
            new = replace(new, turn=turn)
        elif rule := option["rule"]:
            named: dict[str, Any] = {name: True for name, spelling in _RULES.items() if re.fullmatch(spelling, rule)}
            new = replace(new, **named)
    return new if position == len(text) else None


def read_bot(text: str) -> AddBot | None:
    return AddBot(_LEVELS[text]) if text in _LEVELS else None


def read_practice(text: str) -> Practice | None:
    level = re.sub(r"\b(?:game|round|with|against|vs|an?|the|bot)\b", "", text).strip()
    return Practice(_LEVELS[level]) if level in _LEVELS else None


def read_connect(text: str) -> Connect | None:
    digits = re.sub("[ -]", "", text)
    return Connect(digits) if re.fullmatch("(?:[0-9]{8})?", digits) else None


def read_zone(text: str) -> SetZone | None:
    zone = find_zone(re.sub("^(?:is|to) ", "", text))
    return SetZone(zone) if zone else None


def read_quiet(text: str) -> Quiet | None:
    text = re.sub("^(?:hours|time):? ", "", text)
    if text in _OFF:
        return QuietOff()
    if weekends := re.fullmatch("(?:(?:on|at) )?(?:the )?week ?ends?(?: (on|off))?", text):
        return QuietWeekends(on=weekends[1] != "off")
    hours = find_hours(text)
    return QuietHours(*hours) if hours else None


def read_away(text: str) -> Away | Word | None:
    if text == "bot":
        return AwayBot()
    if text == "off":
        return Word.BACK
    if span := find_span(text.removeprefix("for ")):
        return AwayFor(span)
    until = re.fullmatch(r"(?:until|'?till?|to) (\w+)", text)
    weekday = find_weekday(until[1]) if until else None
    return None if weekday is None else AwayUntil(weekday)


def read_follow(text: str) -> Follow | None:
    level = _FOLLOWING.get(re.sub("^only | only$", "", text))
    return Follow(level) if level else None


def read_auto(text: str) -> Auto | None:
    if text in _OFF:
        return AutoOff()
    if calling := re.fullmatch(r"call(?: (?:from|at|on) )?(.+?)(?:\+| (?:and|or) (?:up|above|higher)| up)?", text):
        return AutoCall(rank) if (rank := find_rank(words_of(calling[1]))) else None
    if rolling := re.fullmatch(r"roll(?: (?:up to|to|on) )?(.+?)(?: (?:and|or) (?:below|under|lower|less))?", text):
        return AutoRoll(rank) if (rank := find_rank(words_of(rolling[1]))) else None
    return None
