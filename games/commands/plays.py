"""Reads words as a move. Every word must be accounted for, and every phrase must mean the same move."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice

from games.commands import phrasings
from games.commands.courtesy import ENDEARMENTS, EXCLAMATIONS, MANNERS, OPENERS
from games.commands.dice import rank_in
from games.commands.words import LONGEST_COMMAND, phrases
from games.engine.moves import Call, Claim, Play, Resign, Roll


class _Kind(Enum):
    """The phrases of the grammar."""

    ROLL_AND_CLAIM = auto()
    CLAIM = auto()
    ROLL = auto()
    CALL = auto()
    RESIGN = auto()
    MANNERS = auto()
    EXCLAMATION = auto()


_PHRASES = {
    _Kind.ROLL_AND_CLAIM: phrases(phrasings.ROLL_AND_CLAIM),
    _Kind.CLAIM: phrases(phrasings.CLAIM),
    _Kind.ROLL: phrases(phrasings.ROLL),
    _Kind.CALL: phrases(phrasings.CALL),
    _Kind.RESIGN: phrases(phrasings.RESIGN),
    _Kind.MANNERS: phrases(
        f"""^ ({MANNERS})? ({OPENERS}) | {MANNERS} | (?<! ^)(?<! call)(?<! calling) ({ENDEARMENTS})
        | and (thanks | thank you) | sorry for the (delay | wait)
        | good luck | (?<! ^) (your (turn | move | go) | over to you) | nice try | gg
        | honest | honestly | for real | i swear | trust me | read em and weep | sadly | im afraid | sigh | kindly
        | (ive | i have) (slept on | thought about) it and"""
    ),
    _Kind.EXCLAMATION: phrases(
        f"""{EXCLAMATIONS} | beat that | top that | final answer | for me | baby | (screw | sod | stuff | fuck) it
        | fr | no cap | i promise"""
    ),
}
_MOST_PHRASES = 8
_LONE_K = re.compile("^k ")


def find_move(words: str) -> Play | Resign | None:
    if len(words) > LONGEST_COMMAND:
        return None
    parts = list(islice(_split(_LONE_K.sub("ok ", words)), _MOST_PHRASES))
    if sum(len(phrase[0]) for _, phrase in parts) < len(words):
        return None
    said = [(move, phrase[0]) for kind, phrase in parts if (move := _meaning(kind, phrase))]
    moves = {move for move, _ in said}
    if len(moves) == 2 and said[0][0] == Roll() and all(isinstance(move, Roll) for move in moves):
        moves.discard(Roll())  # "I believe you. Roll 54."
    if len(moves) != 1:
        return None
    if sum(any(map(str.isdigit, phrase)) for _, phrase in said) > 1:
        return None  # 11:11 is a time.
    is_addressed = words.endswith("that mia ") or any(kind is _Kind.MANNERS for kind, _ in parts)
    if is_addressed and words != "mia lol " and all(phrase == "mia " for _, phrase in said):
        return None  # "Thanks, Mia" is said to someone.
    return moves.pop()


def _split(words: str) -> Iterator[tuple[_Kind, re.Match[str]]]:
    """Takes the longest phrase again and again, as far as the grammar goes."""
    position = 0
    while found := [(kind, match) for kind, form in _PHRASES.items() if (match := form.match(words, position))]:
        kind, phrase = max(found, key=lambda part: part[1].end())
        position = phrase.end()
        yield kind, phrase


def _meaning(kind: _Kind, phrase: re.Match[str]) -> Play | Resign | None:
    match kind:
        case _Kind.ROLL_AND_CLAIM:
            return Roll(rank_in(phrase["RANK"]))
        case _Kind.CLAIM:
            return Claim(rank_in(phrase["RANK"]))
        case _Kind.ROLL:
            return Roll()
        case _Kind.CALL:
            return Call()
        case _Kind.RESIGN:
            return Resign()
        case _:
            return None
