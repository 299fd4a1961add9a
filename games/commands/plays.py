"""The grammar of moves. Every word must be accounted for, and every phrase must mean the same move."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from games.commands.courtesy import INTERJECTIONS, MANNERS
from games.commands.dice import RANK, rank_in
from games.commands.words import phrases
from games.engine.moves import Call, Claim, Play, Resign, Roll

_I_WILL = """(
    (i guess)? (i | ill | i will | i shall | im | i am | imma | ima | lets | let me)
    (gonna | going to | have to | gotta | want to | wanna | choose to)? (just | hereby)?
    | (id | i would) like to | gonna | going to | gotta | guess ill | just
)"""
_I_HAVE = """(
    (i | ive | i have | i just)? (got | rolled | threw) | i have | ive | its | it is | thats
    | my (claim | roll | move | bid) is? | mine is
)"""
_CLAIMING = "(claim | claiming | bid | declare | announce)"
_THEY_ARE = "(youre | your | you are | you re | you r | hes | shes | he is | she is | theyre | they are)"
_ROLLING = f"{_I_WILL}? (roll | rolling | reroll | throw the dice) ((the | them | those)? dice | it | em | again)?"


class _Kind(Enum):
    """The phrases of the grammar."""

    ROLL_AND_CLAIM = auto()
    CLAIM = auto()
    ROLL = auto()
    CALL = auto()
    RESIGN = auto()
    MANNERS = auto()
    INTERJECTION = auto()


_PHRASES = {
    _Kind.ROLL_AND_CLAIM: phrases(
        rf"{_ROLLING} ((and | &[ ])? then? {_I_WILL}? ({_CLAIMING} | say)? (at least | min)?) a? {RANK}"
    ),
    _Kind.CLAIM: phrases(
        f"""({_I_WILL}? {_CLAIMING} | {_I_WILL} (say | go with | go for | raise to) | going with | {_I_HAVE})?
        a? {RANK} (it is)?"""
    ),
    _Kind.ROLL: phrases(
        f"""{_ROLLING} (now | for me)? | (give me | gimme | pass me) the (dice | cup) | my move is? roll
        | {_I_WILL}? (believe | accept) (you | it | that | him | her | them | (the | your | that) claim)?
        | {_I_WILL} (trust you | buy (it | that))"""
    ),
    _Kind.CALL: phrases(
        rf"""{_I_WILL}? (call | calling | challenge | challenging)
            ( (the | your | his | her | their | that | this | [^\W\d]+s[ ])? bluff | (the | your | that | this) claim
            | (you | him | her | it | that) out | (bs | bullshit | bull) (on that)? | (you a)? liar | it | that )?
        | my move is? call | {_I_WILL}? lift the cup
        | (you | {_THEY_ARE} a)? liar (liar (pants on fire)?)?
        | {_THEY_ARE} (lying | bluffing) | thats a (lie | bluff)"""
    ),
    _Kind.RESIGN: phrases(
        "(i | ill | i will | i hereby | i want to | (id | i would) like to)? resign (from? (the | this)? game)?"
    ),
    _Kind.MANNERS: MANNERS,
    _Kind.INTERJECTION: phrases(
        f"""{INTERJECTIONS.pattern} | beat that | top that | good luck | your (turn | move | go) | over to you
        | final answer | honest | honestly | for real | i swear | trust me | baby | nice try | read em and weep | gg"""
    ),
}
_LONE_K = re.compile("^k ")


def find_move(words: str) -> Play | Resign | None:
    parts = list(_split(_LONE_K.sub("ok ", words)))
    if sum(len(phrase) for _, phrase in parts) < len(words):
        return None
    said = [(move, phrase) for kind, phrase in parts if (move := _meaning(kind, phrase))]
    moves = {move for move, _ in said}
    if len(moves) == 2 and isinstance(last := said[-1][0], Roll) and Roll() in moves:
        return last  # "I believe you. Roll 54."
    if len(moves) != 1:
        return None
    if sum(any(map(str.isdigit, phrase)) for _, phrase in said) > 1:
        return None  # 11:11 is a time.
    if all(phrase == "mia " for _, phrase in said) and any(kind is _Kind.MANNERS for kind, _ in parts):
        return None  # "Thanks, Mia" is said to someone.
    return moves.pop()


def _split(words: str) -> Iterator[tuple[_Kind, str]]:
    """Takes the longest phrase again and again, as far as the grammar goes."""
    position = 0
    while found := [(kind, match[0]) for kind, form in _PHRASES.items() if (match := form.match(words, position))]:
        kind, phrase = max(found, key=lambda part: len(part[1]))
        position += len(phrase)
        yield kind, phrase


def _meaning(kind: _Kind, phrase: str) -> Play | Resign | None:
    match kind:
        case _Kind.ROLL_AND_CLAIM:
            return Roll(rank_in(phrase))
        case _Kind.CLAIM:
            return Claim(rank_in(phrase.removesuffix("it is ")))
        case _Kind.ROLL:
            return Roll()
        case _Kind.CALL:
            return Call()
        case _Kind.RESIGN:
            return Resign()
        case _:
            return None
