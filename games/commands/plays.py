"""The grammar of moves. Every word must be accounted for, and every phrase must mean the same move."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice

from games.commands.courtesy import EXCLAMATIONS, MANNERS
from games.commands.dice import RANK, rank_in
from games.commands.words import phrases
from games.engine.moves import Call, Claim, Play, Resign, Roll

_I_WILL = """(
    but? (i? guess | looks like)? (i | ill | i will | i shall | im | i am | imma | ima | lets | let me)
    just? (gonna | going to)? (have to | need to | must | gotta | want to | wanna | choose to? | opt to | elect to)?
    (just | hereby | go ahead and)?
    | (ive | i have) (decided | got) to | id better | happy to | might as well | may as well
    | (id | i would) like to | (gonna | going to) (have to)? | gotta | guess ill (have to)?
    | go ahead and | just
)"""
_I_HAVE = """(
    (i | ive | i have | i just)? (got | rolled | threw) | i? have | ive | (its | it is) (?! mia)
    | my (claim | roll | move | bid) is? | (mine | claim) is
)"""
_ARTICLE = """(
    (a | an | another) (big | fat | nice | solid | lovely | honest | little | humble | modest | measly | lousy)*
)"""
_CHOOSING = f"""(
    {_I_WILL}? (go | stick) (with | for) | (im | i am)? (going | sticking) (with | for)
    | my (move | answer | choice | reply) is?
)"""
_NEEDING = r"(\S+[ ]){0,5} (need to | must | got to | have to | gotta | want to | wanna | better) roll"  # A wish.
_IT_IS = "(it is | from me | for me)"
_CLAIMING = "(claim | claiming | bid | declare | announce)"
_THEY_ARE = "(youre | your | you are | you re | you r | hes | shes | he is | she is | theyre | they are)"
_ROLLING = f"""
    {_I_WILL}? (roll | rolling | reroll | throw the dice)
    ((the | them | those | my)? dice | it | em | them | me | away)?
    (again | on (this | that) one)?
"""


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
    _Kind.ROLL_AND_CLAIM: phrases(
        rf"""(?! {_NEEDING} a? {RANK}) {_ROLLING}
        (and | [&+][ ])? then? {_I_WILL}? ({_CLAIMING} | say)? (at least | min)? a? (?P<RANK> {RANK})
        (regardless | either way | (whatever | no matter what) (it is | comes up | i get | i roll | happens)?)?"""
    ),
    _Kind.CLAIM: phrases(
        f"""({_I_WILL}? {_CLAIMING} | {_I_WILL} (say | go | raise to? | open (with | on)) | {_I_HAVE}
        | {_CHOOSING} | (im | i am)? (saying | opening with) | put (me down for | my claim (as | at | down as))
        | tell (them | em | him | her) (i have | ive got)?)?
        (=[ ] | just | only)? {_ARTICLE}? (?P<RANK> {RANK})
        (is my claim | {_IT_IS} | to (start | open) (us | things)? off?)?"""
    ),
    _Kind.ROLL: phrases(
        f"""({_CHOOSING} a? roll | ((thats | its)? a)? roll {_IT_IS} | {_ROLLING} i (guess | suppose)
        | {_I_WILL} (have | take) (a | my | the) roll | (time to)? {_ROLLING}) now?
        | (give me | gimme | pass me | hand me) the (dice | cup)
        | {_I_WILL}? (believe | accept) (you | it | that | him | her | them | (the | your | that) claim)?
        | {_I_WILL} (take it | take (your | his | her | their) word for it | believe (you | him | her | it)) and roll
        | {_I_WILL} (trust you | buy (it | that))"""
    ),
    _Kind.CALL: phrases(
        rf"""({_CHOOSING} | it? (has got? to | gotta) be) a? call
        | ((thats | its | that is | it is)? a)? call {_IT_IS}
        | bluff (?= i call) | {_I_WILL}? challenge (you | him | her | them) (?! out | bluff)
        | i? call (him | her | them) (?! out | on | bluff | claim)
        | {_I_WILL}? (call | calling | challenge | challenging)
            ( (the | your | his | her | their | that | this | [^\W\d]+ s)? bluff | (the | your | that | this) claim
            | (you | him | her | it | that) out | (bs | bullshit | bull | shenanigans) (on (that one? | you))?
            | (you a)? liar
            | (it | that) (a (bluff | lie) | one)? | this one | (you | him | her | them) on (it | (that | this) one?)
            | em )?
        | bullshit | bs | (no way | nah | nope) call $ | ({_I_WILL} | time to)? lift the cup
        | (you | {_THEY_ARE} a)? liar (liar (pants on fire)?)?
        | {_THEY_ARE} (lying | bluffing) | thats a (lie | bluff) | lies"""
    ),
    _Kind.RESIGN: phrases(
        "(i | ill | i will | i hereby | i want to | (id | i would) like to)? resign (from? (the | this)? game)?"
    ),
    _Kind.MANNERS: phrases(
        f"""{MANNERS} | ^ (right | go on then) | and (thanks | thank you) | sorry for the (delay | wait)
        | good luck | your (turn | move | go) | over to you | nice try | gg
        | honest | honestly | for real | i swear | trust me | read em and weep | sadly | im afraid | sigh | kindly
        | (ive | i have) (slept on | thought about) it and"""
    ),
    _Kind.EXCLAMATION: phrases(f"{EXCLAMATIONS} | beat that | top that | final answer | for me | baby | screw it"),
}
_MOST_PHRASES = 10
_LONE_K = re.compile("^k ")


def find_move(words: str) -> Play | Resign | None:
    parts = list(islice(_split(_LONE_K.sub("ok ", words)), _MOST_PHRASES))
    if sum(len(phrase[0]) for _, phrase in parts) < len(words):
        return None
    said = [(move, phrase[0]) for kind, phrase in parts if (move := _meaning(kind, phrase))]
    moves = {move for move, _ in said}
    if len(moves) == 2 and said[0][0] == Roll() and isinstance(said[-1][0], Roll):
        moves.discard(Roll())  # "I believe you. Roll 54."
    if len(moves) != 1:
        return None
    if sum(any(map(str.isdigit, phrase)) for _, phrase in said) > 1:
        return None  # 11:11 is a time.
    if Resign() in moves and "lol " in words:
        return None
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
