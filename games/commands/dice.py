"""The ways to write a rank."""

import re

from games.commands.words import phrases
from games.engine.ranks import MIA, Rank

_FACE_NAMES = (
    "1 one ones ace aces",
    "2 two twos deuce deuces twenty",
    "3 three threes thirty",
    "4 four fours forty fourty",
    "5 five fives fifty",
    "6 six sixes sixs sixty",
)
_FACES = {name: face for face, names in enumerate(_FACE_NAMES, 1) for name in names.split()}
_NICKNAMES = {"mia": MIA, "snake": Rank(1, 1), "snakeeyes": Rank(1, 1), "boxcars": Rank(6, 6), "box": Rank(6, 6)}

_DIGIT = "([1-6][ ])"
_NUMBER = "(one | two | three | four | five | six)"
_FACE = f"({_DIGIT} | {_NUMBER})"
_AND = "((and | n | &[ ]) a? | over | dash)?"
_PLURAL = r"([1-6][ ] s | ones | twos | threes | fours | fives | sixes | sixs | aces)"
RANK = rf"""(
    (double | doubles | dubs | (pair | couple) of? | both) ({_PLURAL} | deuces | {_FACE}) | (two | 2[ ]) {_PLURAL}
    | {_PLURAL} | {_FACE} doubles | [1-6]{{2}}[ ] | (twenty | thirty | forty | fourty | fifty | sixty) {_NUMBER}
    | {_DIGIT} {_AND} {_DIGIT} | {_NUMBER} {_AND} {_NUMBER}
    | mia | snake eyes | snakeeyes | boxcars | box cars
)"""
_RANK = phrases(f"a? {RANK}")


def find_rank(words: str) -> Rank | None:
    """The rank that the words spell, with nothing left over."""
    return rank_in(words) if _RANK.fullmatch(words) else None


def rank_in(spelling: str) -> Rank:
    """Of words that match `RANK`, and no others: any word after them could pass for a plural."""
    words = re.findall(r"[a-z]+|\d", spelling)
    if nickname := next((word for word in words if word in _NICKNAMES), None):
        return _NICKNAMES[nickname]
    faces = [_FACES[word] for word in words if word in _FACES]
    is_plural = words[-1].endswith("s")  # "Two fours" is 4-4, where "two four" is 4-2.
    return Rank.of(faces[-1] if is_plural else faces[0], faces[-1])
