"""Decides whether a later line takes back the move on an earlier one."""

import re
from itertools import chain, takewhile

from games.commands.closings import is_legal_footer, is_sign_off, is_signed_name
from games.commands.continuations import continues
from games.commands.dice import RANK, find_rank
from games.commands.grammar import find_literal_move, read_line
from games.commands.near_misses import (
    find_near_miss,
    find_only_mention,
    moves_mentioned,
    moves_mentioned_apart_from_mia,
)
from games.commands.plays import find_move
from games.commands.signatures import is_mias_name
from games.commands.vocabulary import Command, Reading, Unknown
from games.commands.words import LONGEST_PHRASE, clauses_of, phrases, words_of
from games.engine.moves import Call, Claim, Play, Resign, Roll

_MOST_LINES_OF_DOUBT = 2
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
        (scratch | scrap | delete | strike | cancel | forget | undo) that
        | (ignore | disregard) (that | this (email | message)? $ | the above | my | the (first | last))
        | never mind | nevermind | nvm | jk | (just | only) (kidding | joking) | ^ (kidding | joking)
        | (change | changed) my mind | second (thought | thoughts) | take (it | that) back | not (my | a) move
        | (dont | do not) (play | count | do) (that | it | this)
        | (let me | need to) (think | sleep | have a think) | not sure (yet | what)
        | hold off | please wait | wrong (email | thread | chat | game | table | person) | ^ (assuming | provided)
        | was (a (typo | mistake | joke) | meant for) | maybe not $ | what does (that | this | it) mean
        | sent (it | that | this)? (by (accident | mistake) | too (soon | early))
    )"""
)
_CUE = phrases(
    rf"""(?<!\S) (
        mean | meant | instead | rather | make (it | that) | change | changed | should | typo | mistake | wrong
        | sorry | actually | better | final | i (claim | say | call | roll) | ill | go with | otherwise
        | reflection | thinking | in fact | scrap | switch | go for | update | lets | too low | not that
    ) | ^ {_ASIDE} (no (?! way | job) | nope | nah | or | if | unless | p s | ps)"""
)
_DENIAL = phrases(rf"^ {_ASIDE} (not | dont | do not) (call | roll | claim | resign | {RANK})")
_UNSURE = phrases(
    r"""(?<!\S) (what (do | should | can) i | what happens? if | how do i | do i (have | need) to | what do you think
    | dont understand | get back to you | ^ help)"""
)
_BLUFFING = phrases(r"(?<!\S) (but | say | saying | tell | bluff | bluffing | claim | claiming | going | too high)")
# Openings that need not be moves: a report or a greeting ("I rolled 42", "MiA!"), and a cry ("Bullshit!").
_REPORT = phrases(r"^ (?! .* (claim | claiming | say | roll)) .* (?<!\S) (got | rolled | threw | have | ugh) | mia $")
_CRY = phrases(r"^ (?! .* (call | calling | challenge | roll)) | please call $")
_WAVERING = phrases(r"\? | (?<!\S) (pretend | bluff | think about) | ^ (but | (what | how | who) (is | are))")
_NAME_OR_ADDRESS = re.compile(r"[-~/ ]*(?:[A-Z]|Cal)\.?|\d+, \w+ .*[A-Z][a-z].*")  # "Cal", "11, rue Lepic"
_CONDITION = phrases(r"(?<!\S) (after | if | unless | once | instead | \?)")


def withdrawing_line(first: str, move: Reading, later: list[str]) -> str | None:
    """The later line of an email that keeps the move on its first from being played, if one does."""
    own = list(takewhile(lambda line: not is_legal_footer(line), later))
    if own and continues(own[0], follows_verb=move.command in (Call(), Roll(), Resign())):
        return own[0]
    message = takewhile(lambda line: not (is_sign_off(line) or is_signed_name(line)), own[:_MOST_LINES_OF_DOUBT])
    opening = words_of(first)
    doubts = (line for line in message if _casts_doubt(line, opening, move.command))
    retractions = (line for line in own if not is_mias_name(line) and takes_back(line, move))
    return next(chain(retractions, doubts), None)


def takes_back(line: str, move: Reading) -> bool:
    line = line[:LONGEST_PHRASE]
    words = words_of(line)
    if _RETRACTION.search(words) or _DENIAL.match(words):
        return True
    if moves_mentioned(words) - {move.command} and _CUE.search(words):
        return True
    last = "".join([*clauses_of(line)][-1:])
    if not find_rank(last) and find_move(last) not in (None, move.command):  # A bare rank may end an address.
        return True
    later = read_line(line)
    is_unread = isinstance(later.command, Unknown) and not _NAME_OR_ADDRESS.fullmatch(line)
    other = (find_literal_move(line, words) or find_near_miss(line, words)) if is_unread else later.command
    return isinstance(other, Play | Resign) and (other != move.command or later.code not in (None, move.code))


def meant_instead(line: str, move: Reading) -> Play | Resign | None:
    """The move for the hint to name. A rank below "Roll" was meant as a whole turn."""
    other = find_only_mention(words_of(line[:LONGEST_PHRASE]))
    if move.command == Roll() and isinstance(other, Claim):
        return Roll(other.rank)
    return None if other == move.command else other


def _casts_doubt(line: str, opening: str, move: Command) -> bool:
    """As in "I rolled 42. / But say 65"."""
    words = words_of(line[:LONGEST_PHRASE])
    if _UNSURE.search(words):
        return True
    match move:
        case Resign():
            return bool(_CONDITION.search(words))
        case Call() if _CRY.match(opening):
            is_name = len(words.split()) == 1 or line.istitle()
            return not (is_name or read_line(f"Call. {line}").command == move)
        case Claim():
            is_report = bool(_REPORT.match(opening))
            is_rank_open = is_report or _BLUFFING.search(words) or len(words.split()) <= 2
            has_other_move = moves_mentioned_apart_from_mia(words) - {move}
            return bool((is_rank_open and has_other_move) or (is_report and _WAVERING.search(words)))
        case _:
            return False
