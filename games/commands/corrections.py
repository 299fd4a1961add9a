"""Decides whether a later line takes back the move on an earlier one."""

from games.commands.dice import RANK, rank_in
from games.commands.grammar import read_line
from games.commands.vocabulary import Reading, Unknown
from games.commands.words import LONGEST_PHRASE, phrases, words_of
from games.engine.moves import Call, Claim, Play, Resign, Roll

_ASIDE = "(p s | ps | oh | ah | um | hm | er | ok | well | sorry | please | but | and | lol)*"
_RETRACTION = phrases(
    rf"""^ {_ASIDE} (
        actually (?! enjoying | loving | having | quite | really) | wait (?! till | til | until | and see) | oops
        | whoops | correction | edit | typo | hold on | hang on | (if | unless) (i | thats | its)
        | (no | nope | nah | not | dont | cancel | undo | stop | maybe | i think | ignore | disregard)
            (lol | no | really | yet | that | this | it | sorry | please | (\?[ ]))* $
        | (no | nope | nah) (i | ill | wait | make | lets | let me | sorry | actually | hang | hold | thats | dont)
        | (is | was | would | does) (that | this | it) be? (ok | right | legal | allowed
            | valid | enough | count | work)
        | (should | can | could | shall) i (do | say | claim | call | roll) | (\?[ ])+ $ | or (not | maybe | should)
    )
    | (?<!\S) (
        (scratch | strike | cancel | forget | undo) that
        | (ignore | disregard) (that | the above | my | the (first | last))
        | never mind | nevermind | nvm | jk | (just | only) (kidding | joking) | ^ (kidding | joking)
        | (change | changed) my mind | second (thought | thoughts) | take (it | that) back | not (my | a) move
        | (dont | do not) (play | count | do) (that | it | this) | let me think | was a (typo | mistake | joke)
        | sent (it | that | this)? (by (accident | mistake) | too (soon | early))
    )"""
)
_CUE = phrases(
    rf"""(?<!\S) (
        mean | meant | instead | rather | make (it | that) | change | changed | should | typo | mistake | wrong
        | sorry | actually | better | final | i (claim | say | call | roll) | ill | go with | otherwise
    ) | ^ {_ASIDE} (no (?! way) | nope | nah | or | if | unless | p s | ps)"""
)
_MENTION = phrases(rf"(?<!\S) (?<!\d[ ]) (call (?! me | us | you | on | \d | \+) | roll | resign | {RANK}) (?!\d)")
_DENIAL = phrases(rf"^ {_ASIDE} (not | dont | do not) (call | roll | claim | resign | {RANK})")
_CONTINUATION = phrases(
    """me | us | him | her | my | you (later | back | tomorrow) | back | later | tomorrow | tonight | if | when
    | unless | mom | mum | dad | is | isnt | was | wasnt | would | means | not | (minutes | mins | days | hours)"""
)
_ERRAND = phrases(r"(?! what | how | sorry | thanks) \S+[ ] (about | tomorrow | tonight | asap)")


def takes_back(line: str, move: Reading) -> bool:
    line = line[:LONGEST_PHRASE]
    words = words_of(line)
    if _RETRACTION.search(words) or _DENIAL.match(words):
        return True
    mentioned = {_move_named(mention[0]) for mention in _MENTION.finditer(words)}
    if mentioned - {move.command} and _CUE.search(words):
        return True
    later = read_line(line)
    other = later.command.near if isinstance(later.command, Unknown) else later.command
    return isinstance(other, Play | Resign) and (other != move.command or later.code not in (None, move.code))


def continues(line: str) -> bool:
    """Whether the line is the rest of a sentence, as in "Call / me later"."""
    words = words_of(line[:LONGEST_PHRASE])
    return bool(_ERRAND.match(words) or (line[:1].islower() and _CONTINUATION.match(words)))


def _move_named(phrase: str) -> Play | Resign:
    verbs: dict[str, Play | Resign] = {"call ": Call(), "roll ": Roll(), "resign ": Resign()}
    return verbs.get(phrase) or Claim(rank_in(phrase))
