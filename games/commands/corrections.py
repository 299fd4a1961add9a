"""Decides whether a later line takes back the move on an earlier one."""

import re

from games.commands.asides import is_all_asides
from games.commands.dice import RANK, find_rank
from games.commands.grammar import read_line
from games.commands.near_misses import find_near_miss, find_only_mention, moves_mentioned
from games.commands.plays import find_move
from games.commands.vocabulary import Reading, Unknown
from games.commands.words import LONGEST_PHRASE, clauses_of, phrases, words_of
from games.engine.moves import Claim, Play, Resign, Roll

_ASIDE = "(p s | ps | oh | ah | um | hm | er | ok | well | sorry | please | but | and | lol)*"
_RETRACTION = phrases(
    rf"""^ {_ASIDE} (
        actually (?! enjoying | loving | having | quite | really) | wait (?! till | til | until | and see) | oops
        | whoops | correction | edit | typo | hold on | hang on | (if | unless) (i | thats | its)
        | (no | nope | nah | not | dont | cancel | undo | stop | maybe | i think | ignore | disregard | wrong)
            (lol | no | really | yet | that | this | it | sorry | please | (\?[ ]))* $
        | (no | nope | nah) (i | ill | wait | make | lets | let me | sorry | actually | hang | hold | thats | dont)
        | (is | was | would | does) (that | this | it) be? (ok | right | legal | allowed
            | valid | enough | count | work)
        | but i (wont | cant) | hint $ | (now what | what (now | next)) | is (that | this | it) any? (good | bad)
        | (should | can | could | shall) i (do | say | claim | call | roll) | (\?[ ])+ $ | or (not | maybe | should)
    )
    | (?<!\S) (
        (scratch | strike | cancel | forget | undo) that
        | (ignore | disregard) (that | the above | my | the (first | last))
        | never mind | nevermind | nvm | jk | (just | only) (kidding | joking) | ^ (kidding | joking)
        | (change | changed) my mind | second (thought | thoughts) | take (it | that) back | not (my | a) move
        | (dont | do not) (play | count | do) (that | it | this) | let me (think | sleep) | not sure yet | hold off
        | was a (typo | mistake | joke)
        | sent (it | that | this)? (by (accident | mistake) | too (soon | early))
    )"""
)
_CUE = phrases(
    rf"""(?<!\S) (
        mean | meant | instead | rather | make (it | that) | change | changed | should | typo | mistake | wrong
        | sorry | actually | better | final | i (claim | say | call | roll) | ill | go with | otherwise
        | reflection | thinking | in fact | scrap | switch | go for | update | lets | claim | claiming | bluffing
    ) | ^ {_ASIDE} (no (?! way) | nope | nah | or | if | unless | p s | ps)"""
)
_DENIAL = phrases(rf"^ {_ASIDE} (not | dont | do not) (call | roll | claim | resign | {RANK})")
_CONTINUATION = phrases(
    """me | us | him | her | them | my | back | later | tomorrow | tonight | mom | mum | dad
    | is | isnt | was | wasnt | would | could | might | will | has | seems | sounds | means | not | of
    | if | when | once | after | before | until | or | but | only | provided | assuming
    | minutes | mins | days | hours | years"""
)
_OBJECT = phrases("your | our | the | a | an | to | for | with | at | in | on | off | over | from | about")
# A phone capitalises every line, so these count in either case.
_NEVER_OPENS = phrases(
    r"""(?! what | how | sorry | thanks | see | talk | speak | back | until) \S+[ ] (about | tomorrow | tonight | asap)
    | me (?! too) | you (later | back | tomorrow) | unless | only if | but (only | not | first)
    | (is | was) (what | not) | (would | might | could) (be | have)
    | if (?! anyone | anybody | you (have | are | need | no | received))
    | (\S+[ ]){1,2} (street | st | road | rd | avenue | ave | lane) $"""
)
_ASKS_ADVICE = phrases(r"(?<!\S) (what (do | should | can) i | what happens? if | how do i | do i (have | need) to)")
_BLUFFING = phrases(r"(?<!\S) (but | say | saying | tell | bluff | go | going)")
_CONDITION = phrases(r"(?<!\S) (after | if | unless | once | instead | \?)")
_PHONE_NUMBER = re.compile(r"[+(]?\d[\d ().-]{6}")


def takes_back(line: str, move: Reading) -> bool:
    line = line[:LONGEST_PHRASE]
    words = words_of(line)
    if _RETRACTION.search(words) or _DENIAL.match(words):
        return True
    if moves_mentioned(words) - {move.command} and _CUE.search(words):
        return True
    last = "".join(clauses_of(line)[-1:])
    if not find_rank(last) and find_move(last) not in (None, move.command):  # A bare rank may end an address.
        return True
    later = read_line(line)
    other = find_near_miss(line, words) if isinstance(later.command, Unknown) else later.command
    return isinstance(other, Play | Resign) and (other != move.command or later.code not in (None, move.code))


def casts_doubt(line: str, move: Reading) -> bool:
    """Whether the very next line leaves the move unsure, as in "I rolled 42. / But say 65"."""
    words = words_of(line[:LONGEST_PHRASE])
    if isinstance(move.command, Resign):
        return bool(_CONDITION.search(words))
    is_bluff_given = isinstance(move.command, Claim) and _BLUFFING.search(words)
    return bool(_ASKS_ADVICE.search(words) or (is_bluff_given and moves_mentioned(words) - {move.command}))


def meant_instead(line: str, move: Reading) -> Play | Resign | None:
    """The move for the hint to name. A rank below "Roll" was meant as a whole turn."""
    other = find_only_mention(words_of(line[:LONGEST_PHRASE]))
    if move.command == Roll() and isinstance(other, Claim):
        return Roll(other.rank)
    return None if other == move.command else other


def continues(line: str, *, follows_verb: bool = True) -> bool:
    """Whether the line is the rest of a sentence or an address, as in "Call / me later"."""
    words = words_of(line[:LONGEST_PHRASE])
    if _NEVER_OPENS.match(words) or _PHONE_NUMBER.match(line):
        return True
    if line.startswith(("..", "…")):
        return not is_all_asides(line)
    goes_on = _CONTINUATION.match(words) or (follows_verb and _OBJECT.match(words))
    return bool(goes_on) and line.lstrip("(,-–— ")[:1].islower() and not is_all_asides(line)
