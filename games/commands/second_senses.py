"""Lines that fit the grammar of a move, but more often mean something else."""

import re
from dataclasses import dataclass

from games.commands.words import phrases
from games.engine.moves import Call, Claim, Play, Resign, Roll
from games.engine.ranks import MIA


@dataclass(frozen=True)
class _Sense:
    move: Play | Resign
    signs: tuple[re.Pattern[str], ...]  # All of them must be in the line.


def _sense(move: Play | Resign, *signs: str) -> _Sense:
    return _Sense(move, tuple(phrases(rf"(?<!\S) ({sign})") for sign in signs))


_SENSES = (
    # "Phone died, please call."
    _sense(
        Call(),
        "((please | ill | i will) call | calling | call (him | her | them)) (please | thanks | x | xx)* $",
        """mum | mom | dad | honey | hun | babe | darling | dear | love | phone | battery | signal | network | landed
        | home | kids | meeting | driving""",
    ),
    # "Long day, I'm calling it."
    _sense(Call(), "(call | calling) it", "day | night"),
    # "Off to work, gotta roll."
    _sense(Roll(), "(gotta | to) roll", "off to | going to bed | heading | goodnight | night"),
    # "I'd like to believe you."
    _sense(Roll(), "^ (?! .* roll)", "yeah right | (like to | want to | wanna | totally) believe"),
    # "I'm going to go MIA."
    _sense(Claim(MIA), "((gonna | to) go | (wow | omg | oh) another) mia"),
    # "Resign, mate."
    _sense(
        Resign(),
        "^ (?! .* ((i | ill | to | hereby | must | will) resign | resigning | resign me))",
        "nice try | mate | man | dude | bro | buddy | pal | friend | dear | love | babe",
    ),
    # "Crazy day at work. I want to resign."
    _sense(Resign(), "work", "(want | wish) to resign"),
    _sense(Resign(), "lol"),
)

# Only the line as it was typed shows these.
_JOKING = re.compile(r"[😂🤣😜😝😛😉😆😅🙃💀]|;-?\)|:-?[PpD]\b")
_NAME_OR_WISH = re.compile(
    r"(?i:roll\w*) Mia\b|(?i:(?:[,.!~–—-] ?|\bme )mia\b|roll[.!]+ (?:double|pair|snake|box|[a-z]+s\b))"
)


def has_second_sense(move: Play | Resign, line: str, words: str) -> bool:
    if isinstance(move, Roll) and move != Roll():
        return bool(_NAME_OR_WISH.search(line))  # "Roll, Mia", or "Roll! Double sixes please!"
    if move == Resign() and _JOKING.search(line):
        return True
    return any(sense.move == move and all(sign.search(words) for sign in sense.signs) for sense in _SENSES)
