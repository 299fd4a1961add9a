"""A table's code: five different consonants, so that no word is ever taken for one."""

from random import Random

CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 5


def is_code(word: str) -> bool:
    letters = set(word.upper())
    return word.isascii() and len(word) == len(letters) == CODE_LENGTH and letters <= set(CONSONANTS)


def draw_code(chance: Random) -> str:
    return "".join(chance.sample(CONSONANTS, CODE_LENGTH))
