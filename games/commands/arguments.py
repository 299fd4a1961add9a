"""Turns what follows a keyword into a command: options from a fixed set, or the player's own words."""

import re
from collections.abc import Callable
from datetime import time, timedelta
from functools import partial
from typing import Any

from games.bots.levels import Level
from games.commands import vocabulary as said
from games.commands.codes import is_code
from games.commands.language import Language, codes, load
from games.commands.ranks import rank_of
from games.commands.templates import Slots, Token
from games.commands.vocabulary import Command, Malformed, Reading, Unknown, Word
from games.commands.words import tidy
from games.commands.zones import find_zone
from games.terms import Following

WITH_OPTIONS = (
    "NEW",
    "SET",
    "BOT",
    "PRACTICE",
    "PLAY",
    "LEADERBOARD",
    "WATCH",
    "CONNECT",
    "ZONE",
    "LANGUAGE",
    "QUIET",
    "AWAY",
    "FOLLOW",
    "VIA",
    "AUTO",
)
_WITH_A_NAME: dict[str, Callable[[str], Command]] = {
    "NAME": said.SetName,
    "KICK": said.Kick,
    "HOST": said.MakeHost,
    "MUTE": said.Mute,
    "UNMUTE": partial(said.Mute, on=False),
    "BLOCK": said.Block,
    "UNBLOCK": partial(said.Block, on=False),
    "ADMIT": said.Admit,
    "REFUSE": partial(said.Admit, on=False),
    "RECLAIM": said.Reclaim,
}
_NAME_IS_OPTIONAL = ("ADMIT", "REFUSE", "RECLAIM")
WITH_FREE_TEXT = ("JOIN", "SAY", "INVITE", "REPORT", "SUPPORT", *_WITH_A_NAME)

ADDRESS = re.compile(
    r"""(?<![^\s,;:(])(?:(?:"[^"]{0,80}" ?|(?:[^\W\da-z][\w.'-]{0,30} ){0,3})<)?(?:mailto:)?"""
    r"(?P<email>[^\s<>@,;:(]{1,64}@[^\s<>@,;]{1,200}\.[^\W_]+)(?: ?<mailto:[^\s>]+>)?>?"
    r"|(?<![\w+])(?P<phone>\+?\d{10,15}|[+(]{0,2}\d(?:[ ().-]{0,2}\d){6,14})(?![ ().-]{0,2}\d{1,6}\b|[\w@])"
)
_QUOTED = re.compile(r'["“]([^"“”]+)["”]')
_ADDED_FULL_STOP = re.compile(r"(?<=\w{3})\.$|(?<=^\w\w)\.$")  # "J.R." and "Bo Jr." keep their own.
_LONGEST_NAME = 160
_DAY = 24 * 60
_CLOCK = re.compile(r"(\d\d?)[:. ]?([0-5]\d)?(?: ([ap])m)?")
_EARLIEST_CLOSING = 8


def read_options(keyword: str, tokens: list[Token], line: str, language: Language) -> Command | None:
    """Reads all of the tokens or none."""
    if keyword in ("ZONE", "LANGUAGE"):
        words = _trimmed(line[tokens[0].start : tokens[-1].end], language) if tokens else ""
        if keyword == "LANGUAGE":
            return _language_named(words.strip(" .,:!"))
        zone = find_zone(words, language.code)
        return said.SetZone(zone) if zone else None
    slots = language.rules[f"after_{keyword.lower()}"].whole(tokens)
    if slots is None:
        return None
    if keyword == "SET":
        changes = rule_changes(slots)
        return changes if changes != said.SetRules(said.New()) else None
    return table_options(slots) if keyword == "NEW" else _setting(keyword, slots)


def _language_named(name: str) -> said.SetLanguage | None:
    """By its code, or by its name in any language."""
    if name.lower() in codes():
        return said.SetLanguage(name.lower())
    for language in map(load, codes()):
        if slots := language.rules["language_name"].whole(language.tokens(name)):
            return said.SetLanguage(slots[0][1])
    return None


def away_in(slots: Slots) -> said.Away | None:
    found = dict(slots)
    if "weekday" in found:
        return said.AwayUntil(int(found["weekday"]))
    span = _span(found.get("span") or found["tomorrow"])
    return said.AwayFor(span) if span else None


def read_free_text(keyword: str, text: str, code: str | None, language: Language, *, is_plain: bool) -> Reading:
    """With its keyword in capitals, it `is_plain`: any words will do for a name."""
    if keyword == "JOIN":
        return _join(text, code, language)
    if keyword == "SUPPORT":
        return Reading(said.Support(tidy(text)), code)
    text, own_code = _split_code(text, only_capitals=keyword in ("SAY", "REPORT"))
    if keyword in _NAME_IS_OPTIONAL and is_code(text) and text.isupper():
        text, own_code = "", text
    command: Command | None = None
    if keyword == "SAY":
        command = said.Say(tidy(text)) if text else None
    elif keyword == "REPORT":
        command = said.Report(tidy(text)) if text else None
    elif keyword == "INVITE":
        command = _invite(text, language)
    elif name := name_in(text, language):
        if not is_plain and not language.rules["likely_name"].covers(language.tokens(name[:_LONGEST_NAME])):
            return Reading(Malformed(keyword), code)
        command = _WITH_A_NAME[keyword](name)
    elif keyword in _NAME_IS_OPTIONAL:
        command = _WITH_A_NAME[keyword]("")
    return Reading(command or Malformed(keyword), own_code or code)


def name_in(text: str, language: Language) -> str:
    name = _ADDED_FULL_STOP.sub("", _trimmed(tidy(text), language))
    return quoted[1].strip() if (quoted := _QUOTED.fullmatch(name)) else name


def _trimmed(text: str, language: Language) -> str:
    """Without an opening "I'm" or a closing "please"."""
    if len(text) > _LONGEST_NAME:
        return text
    tokens = language.tokens(text)
    ends = (at for at in range(len(tokens)) if language.rules["polite_end"].covers(tokens[at:]))
    if (last := next(ends, None)) is not None:
        text, tokens = text[: tokens[last].start], tokens[:last]
    if first := language.rules["introduction"].reach(tokens):
        cut = tokens[first - 1].end
        text = text[cut:] if text[cut : cut + 1] in " ." or "PAUSE" in tokens[first - 1].tags else text
    return text.strip()


def _split_code(text: str, *, only_capitals: bool) -> tuple[str, str | None]:
    """A code at either end, unless it is all there is."""
    if len(parts := text.split(maxsplit=1)) == 2:
        for code, rest in ((parts[0].rstrip(":,"), parts[1]), text.rsplit(maxsplit=1)[::-1]):
            if is_code(code) and (code.isupper() or not only_capitals):
                return rest, code.upper()
    return text, None


def _join(text: str, code: str | None, language: Language) -> Reading:
    tokens = language.tokens(text[:_LONGEST_NAME])
    if any(language.rules["forwarded_invitation"].search(tokens)):
        return Reading(Unknown())
    if ends := language.rules["joined_table"].ends(tokens, 0):
        code, text = dict(ends[max(ends)])["CODE"].upper(), text[tokens[max(ends) - 1].end :]
    if not code:
        return Reading(Malformed("JOIN"))
    name = name_in(text.lstrip(".,!)]'’”"), language)
    return Reading(said.Join(name if any(map(str.isalnum, name)) else ""), code)


def _invite(text: str, language: Language) -> said.Invite | None:
    """Anything left over may be an address that we could not read, so then nobody is invited."""
    addresses = list(dict.fromkeys(found["email"] or found["phone"] for found in ADDRESS.finditer(text)))
    is_all = language.rules["between_addresses"].covers(language.tokens(ADDRESS.sub(",", text)))
    return said.Invite(addresses[0], tuple(addresses[1:])) if addresses and is_all else None


def table_options(slots: Slots) -> said.New | None:
    amounts: dict[str, Callable[[str], object]] = {
        "strikes": int,
        "turn": _span,
        "ends_after": _span,
        "ends_on": int,
        "ends_time": _closing_hour,
    }
    options: dict[str, Any] = {}
    for name, value in slots:
        if name in amounts:
            if name in options or (amount := amounts[name](value)) is None:
                return None
            options[name] = amount
        elif name in ("switch", "house_rule"):
            options[value] = True
    return None if {"ends_after", "ends_on"} <= options.keys() else said.New(**options)


def rule_changes(slots: Slots) -> said.SetRules | None:
    options, off = table_options(slots), tuple(value for name, value in slots if name == "dropped")
    return said.SetRules(options, off) if options else None


def _setting(keyword: str, slots: Slots) -> Command | None:
    found = dict(slots)
    level = Level(found["level"]) if "level" in found else None
    match keyword:
        case "BOT":
            return said.AddBot(level)
        case "PRACTICE":
            return said.Practice(level)
        case "CONNECT":
            digits = "".join(value for name, value in slots if name == "DIGITS")
            return said.Connect(digits) if len(digits) in (0, 8) else None
        case "PLAY":
            return said.Seek(on="off" not in found)
        case "LEADERBOARD":
            return said.Leaderboard("off" not in found if found.keys() & {"on", "off"} else None)
        case "WATCH":
            return said.Watch(on="off" not in found)
        case "VIA":
            return said.Via(found["channel"])
        case "FOLLOW":
            return said.Follow(Following(found["following"]))
        case "QUIET" if "weekends" in found:
            return said.QuietWeekends(on="off" not in found)
        case "QUIET":
            return said.QuietOff() if "off" in found else _hours([value for name, value in slots if name == "clock"])
        case "AWAY":
            return Word.BACK if "off" in found else said.AwayBot() if "bot" in found else away_in(slots)
        case "AUTO" if "off" in found:
            return said.AutoOff()
    return said.AutoCall(rank_of(found["lowest"])) if "lowest" in found else said.AutoRoll(rank_of(found["highest"]))


def _span(slot: str) -> timedelta | None:
    """Of "1 hours 30 minutes"."""
    parts = slot.split()
    amounts = dict(zip(parts[1::2], map(float, parts[::2]), strict=True))
    return timedelta(**amounts) if len(amounts) * 2 == len(parts) else None


def _hours(clocks: list[str]) -> said.QuietHours | None:
    """Where am and pm are left out, the shorter reading is meant: 10-7 is a night."""
    found = [_CLOCK.fullmatch(clock) for clock in clocks]
    parts = [each.groups("") for each in found if each]
    if len(parts) != 2:
        return None
    is_24_hour = any(hour.startswith("0") or int(hour) > 12 for hour, _, _ in parts)
    starts, ends = (_minutes_meant(int(hour), int(minute or 0), half, is_24_hour) for hour, minute, half in parts)
    if not (pairs := [(start, end) for start in starts for end in ends if start != end]):
        return None
    start, end = min(pairs, key=lambda pair: ((pair[1] - pair[0]) % _DAY, pair[1]))
    return said.QuietHours(time(*divmod(start, 60)), time(*divmod(end, 60)))


def time_of(clock: str) -> time | None:
    """With no am or pm, it is on the 24-hour clock."""
    found = _CLOCK.fullmatch(clock)
    meant = _minutes_meant(int(found[1]), int(found[2] or 0), found[3], is_24_hour=True) if found else []
    return time(*divmod(meant[0], 60)) if meant else None


def _closing_hour(clock: str) -> time | None:
    """A game that ends "at 5" ends in the afternoon, and one that ends at 05:00 does not."""
    at = time_of(clock)
    is_afternoon = at and 0 < at.hour < _EARLIEST_CLOSING and not clock.startswith("0") and not clock.endswith("m")
    return time_of(f"{clock} pm") if is_afternoon else at


def _minutes_meant(hour: int, minute: int, half: str, is_24_hour: bool) -> list[int]:
    """The minutes after midnight that a time could mean."""
    if half:
        return [(hour % 12 + 12 * (half == "p")) * 60 + minute] if 1 <= hour <= 12 else []
    if is_24_hour:
        return [hour % 24 * 60 + minute] if hour <= 24 else []
    return [(hour % 12 + noon) * 60 + minute for noon in (0, 12)]
