"""Tells the claim from the name. Mia is both, and a reply may hold nothing but her signature."""

import re

from games.commands.asides import is_all_asides
from games.commands.closings import is_sign_off

_DASHES = ("-", "–", "—", "~", "/")
_NAME = re.compile(r"[-–—~/]{1,2} ?(?:Mia|mia)\W*|[*_]?Mia(?: [xo]{1,4})?[^\w!?]*")
_MENTION = re.compile(r"\b[Mm]ia\b")


def is_mias_name(line: str) -> bool:
    """Written as a name is, and not as MIA or "Mia!"."""
    return bool(_NAME.fullmatch(line))


def is_signed_by_mia(lines: list[str], *, is_greeted: bool) -> bool:
    """Whether an opening "Mia" may be a signature. It is not if it stands quite alone, or the message goes on."""
    first, *later = filter(None, lines)
    if not is_mias_name(first):
        return False
    if first.startswith(_DASHES) or any(map(_MENTION.search, later)):
        return True
    if not later:
        return is_greeted
    return not (is_sign_off(later[0]) or later[0].startswith(_DASHES) or is_all_asides(later[0]))
