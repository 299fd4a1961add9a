"""Decides whether a later line takes back the move on an earlier one."""

from games.commands.grammar import read_line
from games.commands.vocabulary import Reading, Unknown
from games.commands.words import LONGEST_PHRASE, phrases, words_of
from games.engine.moves import Play, Resign

_SECOND_THOUGHTS = phrases(
    r"""^ (p s | ps | oh | ah | um | hm | ok | sorry | but | and)* (
        actually | wait | oops | whoops | correction | edit | typo | hold on | hang on | or | unless | if i
        | (no | nope | nah | not | dont | cancel | undo | stop) (lol | no | really | yet | that | it | sorry)* $
        | (no | nope | nah) (i | wait | make | lets | sorry | actually) | (\?[ ])+ $ | is that (ok | right | legal)
    )
    | (?<!\S) (
        i meant | i mean | meant to | instead | make (it | that) | (scratch | strike | cancel | forget | undo) that
        | (ignore | disregard) (that | the above | my | the (first | last)) | never mind | nevermind | nvm | jk
        | kidding | joking | changed? (my mind | that | it to) | second thoughts? | take (it | that) back
        | (dont | do not) (play | call | roll | claim | count | do that) | not my move | should (be | have been) \d
        | (ignore | disregard) (this | it)? $
    )"""
)
_MENTIONS_A_MOVE = phrases(
    r"^ (p s | ps | no | nope | nah | not | sorry)+ (i | ill)? (call | roll | claim | mia | [1-6][ ]?[1-6][ ])"
)
_CONTINUES = phrases("me | us | him | her | you (later | back) | back | later | tomorrow | tonight | if | when | mom")


def takes_back(line: str, move: Reading) -> bool:
    if len(line) > LONGEST_PHRASE:
        line = line[:LONGEST_PHRASE]
    words = words_of(line)
    if _SECOND_THOUGHTS.search(words) or _MENTIONS_A_MOVE.match(words):
        return True
    later = read_line(line)
    other = later.command.near if isinstance(later.command, Unknown) else later.command
    if not isinstance(other, Play | Resign):
        return False
    return other != move.command or later.code not in (None, move.code)


def continues(line: str) -> bool:
    """Whether the line is the rest of a sentence, as in "Call / me later"."""
    return line[:1].islower() and bool(_CONTINUES.match(words_of(line[:LONGEST_PHRASE])))
