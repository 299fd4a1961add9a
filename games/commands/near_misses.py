"""Finds the one move that a message came close to, so that the hint can give the exact words."""

import re

from games.commands.courtesy import without_courtesy
from games.commands.dice import RANK, rank_in
from games.commands.names import WHOM_TO_PHONE
from games.commands.plays import find_move
from games.commands.words import phrases, words_of
from games.engine.moves import Call, Claim, Play, Resign, Roll
from games.engine.ranks import MIA

_MOST_HEDGED_WORDS = 15
_HEDGE = phrases(
    r"""(?<!\S) (
        \?[ ] | i (think | guess | suppose | reckon) | maybe | perhaps | probably | (how | what) about | actually
        | (should | can | shall | could | do | may) (?= i) | might | should | instead
        | make (it | that) | i (mean | meant)?
        | wait | oops | nah | or | lets (say | do | try) | try | ps | p s
    )"""
)
_SLIPS = {
    "call": "c cal cll csll vall xall caal calk cakl clal calls called challenging",
    "roll": "r rol rll role rool rill rpll toll eoll rolls rolk",
    "resign": "resgin resing resgn rsign resigning resigned forfeit surrender concede",
    "11": "eleven",
}
_MEANT = {slip: word for word, slips in _SLIPS.items() for slip in slips.split()}
_IDIOMS: dict[Play | Resign, re.Pattern[str]] = {
    Call(): phrases(
        """bluff | thats (bs | bullshit) | lie | lying | no way | i? doubt it? | show me | prove it
        | i? (dont | do not) (believe | buy) (you | it | that)?"""
    ),
    Roll(): phrases("dice | throw | shake | pass | roll on | ill take it"),
    Resign(): phrases("i (quit | give up) | im out | i? (want to)? (quit | leave) ((the | this)? (game | table))?"),
}
_CLAUSE_END = re.compile(r"[,.!;] | [-–—] ")
_SECOND_THOUGHT = phrases(r"(?<!\S) (no | not | dont | never | jk | kidding | mia | call | roll | \d)")
_MENTION = phrases(
    rf"""(?<!\S) (?<![\d$£€#+][ ]) (call (?! {WHOM_TO_PHONE} | you | on | out | or text | \d | \+)
    | roll | resign | {RANK})
    (?! \d | % | am | pm | min | mins | minutes | hours | days | (\S+[ ])? (st | street | rd | road | ave | avenue))"""
)
_NEGATION = phrases(r"(?<!\S) (not | dont | never | cant | wont) (\S+[ ]){0,2} (call | roll | resign | claim | \d)")


def find_near_miss(text: str, words: str) -> Play | Resign | None:
    """For a text, and its words, that are no move as they stand."""
    if words.count(" ") <= _MOST_HEDGED_WORDS and (move := _find_hedged(words)):
        return move
    opening, *rest = _CLAUSE_END.split(text, maxsplit=1)
    if rest and not _SECOND_THOUGHT.search(words_of(rest[0])):
        return find_move(words_of(opening))
    return None


def _find_hedged(words: str) -> Play | Resign | None:
    bare = "".join(f"{_MEANT.get(word, word)} " for word in _HEDGE.sub("", words).split())
    if bare != words and (move := find_move(bare)):
        return move
    for core in without_courtesy(bare):
        if move := next((move for move, idiom in _IDIOMS.items() if idiom.fullmatch(core)), None):
            return move
    return Claim(MIA) if bare.startswith("mia ") and "mia " in without_courtesy(bare) else None


def find_only_mention(words: str) -> Play | Resign | None:
    """The one move that a sentence names, whatever else it says."""
    moves = moves_mentioned_apart_from_mia(words)
    return moves.pop() if len(moves) == 1 and not _NEGATION.search(words) else None


def moves_mentioned_apart_from_mia(words: str) -> set[Play | Resign]:
    """A "Mia" in a sentence is more often a person."""
    return moves_mentioned(words.replace("mia ", ""))


def moves_mentioned(words: str) -> set[Play | Resign]:
    verbs: dict[str, Play | Resign] = {"call ": Call(), "roll ": Roll(), "resign ": Resign()}
    mentions = {mention[0] for mention in _MENTION.finditer(words)}
    return {verbs.get(mention) or Claim(rank_in(mention)) for mention in mentions}
