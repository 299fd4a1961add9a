"""A table's code: five different consonants, so that no word is ever taken for one."""

from random import Random

from games.terms import CODE_LENGTH

CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ"
_SHORTHAND = frozenset({"THNKS", "THNKX", "THNKZ", "THNXS"})


def is_code(word: str) -> bool:
    letters = set(word.upper())
    has_the_form = word.isascii() and len(word) == len(letters) == CODE_LENGTH and letters <= set(CONSONANTS)
    return has_the_form and word.upper() not in _SHORTHAND


def draw_code(chance: Random) -> str:
    code = "".join(chance.sample(CONSONANTS, CODE_LENGTH))
    return code if is_code(code) else draw_code(chance)
