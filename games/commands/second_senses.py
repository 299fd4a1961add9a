"""Lines that fit the grammar of a move, but more often mean something else."""

import re
from dataclasses import dataclass

from games.commands.courtesy import ENDEARMENTS, MANNERS
from games.commands.phrasings import CLAIMING
from games.commands.words import phrases
from games.engine.moves import Call, Claim, Play, Resign, Roll
from games.engine.ranks import MIA


@dataclass(frozen=True)
class _Sense:
    wording: re.Pattern[str]
    context: re.Pattern[str]


def _sense(wording: str, *, context: str = "") -> _Sense:
    return _Sense(phrases(rf"(?<!\S) ({wording})"), phrases(rf"(?<!\S) ({context})"))


_NO_VERB = f"^ (?! .* ({CLAIMING} | say | go with | make it | tell))"
_OF_A_WHOLE_TURN = (
    # "I need to roll a 66."
    _sense(_NO_VERB, context="((need | have | got | want | wish) to | must | gotta | wanna | better) roll"),
    # "Roll me double sixes."
    _sense(_NO_VERB, context="roll (me | a) | baby"),
    # "Let's roll, MiA!"
    _sense(_NO_VERB, context="(?<! ^ roll) mia"),
)
_SENSES: dict[Play | Resign, tuple[_Sense, ...]] = {
    Call(): (
        # "Phone died, please call."
        _sense(
            f"((please | ill | i will) call | calling | call (him | her | them)) ({MANNERS} | {ENDEARMENTS}){{0,3}} $",
            context="""mum | mom | dad | honey | hun | babe | darling | dear | love | phone | battery | signal | network
            | landed | home | kids | meeting | driving""",
        ),
        # "Long day, I'm calling it."
        _sense("(call | calling) it", context="day | night"),
    ),
    Roll(): (
        # "Off to work, gotta roll."
        _sense("(gotta | to) roll", context="off to | going to bed | heading | goodnight | night"),
        _sense("lol im rolling"),
        # "I'd like to believe you."
        _sense("^ (?! .* roll)", context="yeah right | (like to | want to | wanna | totally) believe"),
    ),
    # "I'm going to go MIA."
    Claim(MIA): (_sense("((gonna | to) go | (wow | omg | oh) another) mia"),),
    Resign(): (
        # "Resign, mate."
        _sense(
            "^ (?! .* ((i | ill | to | hereby | must | will) resign | resigning | resign me))",
            context="nice try | mate | man | dude | bro | buddy | pal | friend | dear | love | babe",
        ),
        # "Crazy day at work. I want to resign."
        _sense("(want | wish) to resign", context="work | day | week"),
        _sense("lol"),
    ),
}

# Only the line as it was typed shows these.
_JOKE = re.compile(r"[😂🤣😜😝😛😉😆😅🙃💀]|;-?\)|:-?[PpD]\b")
_MIA_AS_A_NAME = re.compile(r"(?i:roll)(?: Mia\b|\W*[^\w\s]\W*(?i:mia)\b)")
_WISH = re.compile(r"roll(?:!+ \d|[.!]+ (?:double|pair|snake|box|sixes|fives))", re.IGNORECASE)


def has_second_sense(move: Play | Resign, line: str, words: str) -> bool:
    is_whole_turn = isinstance(move, Roll) and move != Roll()
    if is_whole_turn and (_MIA_AS_A_NAME.search(line) or _WISH.search(line)):
        return True
    if move == Resign() and _JOKE.search(line):
        return True
    senses = _OF_A_WHOLE_TURN if is_whole_turn else _SENSES.get(move, ())
    return any(sense.wording.search(words) and sense.context.search(words) for sense in senses)
