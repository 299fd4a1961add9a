"""Finds the IANA time zone that a player means."""

import re
from functools import cache
from importlib.resources import files

from games.commands.language import load
from games.commands.words import fold

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?([0-5]\d))?")
_PART_HOURS = {
    "-3:30": "America/St_Johns",
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+9:30": "Australia/Darwin",
}


def find_zone(text: str, language: str = "en") -> str | None:
    """Takes an IANA name in any case, a city, a country with one zone, an abbreviation or an offset from UTC."""
    text = " ".join(fold(text[:100]).split())
    if offset := _OFFSET.fullmatch(text):
        return _zone_at(offset[1], int(offset[2]), offset[3] or "00")
    place, _, region = text.partition(",")
    zone = _look_up(text, language) or _look_up(place, language)
    # "Paris, Texas" is not Paris.
    return zone if not region or _look_up(region, language) in (zone, None) else None


def _look_up(place: str, language: str) -> str | None:
    endings, words = load(language).data["zones"]["endings"], place.strip(" .!").split()
    while words and words[-1] in endings:
        words.pop()
    key = _key("".join(words))
    return _places(language).get(key) or _zones().get(key)


@cache
def _places(language: str) -> dict[str, str]:
    return {_key(place): zone for zone, places in load(language).data["places"].items() for place in places}


def _zone_at(sign: str, hours: int, minutes: str) -> str | None:
    if minutes != "00":
        return _PART_HOURS.get(f"{sign}{hours}:{minutes}")
    # IANA's Etc zones carry the opposite sign.
    return _zones().get(f"etc/gmt{'-' if sign == '+' else '+'}{hours}") if hours else "UTC"


def _key(name: str) -> str:
    return re.sub(r"[ _.']|-(?!\d)", "", name.lower())


@cache
def _zones() -> dict[str, str]:
    """Read from the tzdata package, so that every machine gives the same answer."""
    tzdata = files("tzdata")
    names = [name for name in tzdata.joinpath("zones").read_text("utf-8").split() if name != "Factory"]
    countries, current = (
        [
            row.split("\t")
            for row in tzdata.joinpath(f"zoneinfo/{table}").read_text("utf-8").splitlines()
            if row[0] != "#"
        ]
        for table in ("iso3166.tab", "zone.tab")
    )
    zones = {_key(name.rpartition("/")[2]): name for name in names if not name.startswith(("Etc/", "Brazil/"))}
    zones |= {_key(name): name for name in names}
    zones |= {_key(row[2].rpartition("/")[2]): row[2] for row in current}
    for code, country in countries:
        if len(own := [row[2] for row in current if row[0] == code]) == 1:
            zones[_key(fold(country))] = own[0]
    return zones
