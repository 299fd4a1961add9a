"""Decides whether a line carries on the sentence or the address above it."""

import re

from games.commands.asides import is_all_asides
from games.commands.words import LONGEST_PHRASE, phrases, words_of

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
_PHONE_NUMBER = re.compile(r"[+(]?\d[\d ().-]{6}")


def continues(line: str, *, follows_verb: bool = True) -> bool:
    """As in "Call / me later"."""
    words = words_of(line[:LONGEST_PHRASE])
    if _NEVER_OPENS.match(words) or _PHONE_NUMBER.match(line):
        return True
    if line.startswith(("..", "…")):
        return not is_all_asides(line)
    goes_on = _CONTINUATION.match(words) or (follows_verb and _OBJECT.match(words))
    return bool(goes_on) and line.lstrip("(,-–— ")[:1].islower() and not is_all_asides(line)
