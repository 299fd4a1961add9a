import re

from games.commands.dice import find_rank
from games.commands.words import words_of
from games.engine.ranks import Rank


def find_ranks(text: str, language: str) -> list[tuple[int, int, Rank]]:
    spans = [word.span() for word in re.finditer(r"\w+", text)]
    found: list[tuple[int, int, Rank]] = []
    for index, (start, _) in enumerate(spans):
        for _, end in reversed(spans[index : index + 4]):
            is_free = (not found or start >= found[-1][1]) and text[start : start + 2] != "a "
            if is_free and (rank := find_rank(words_of(text[start:end]))):
                found.append((start, end, rank))
    return found
