"""Finds the ranks that a text spells."""

from games.commands.language import load
from games.commands.templates import Token
from games.engine.ranks import Rank


def find_ranks(text: str, language: str = "en") -> list[tuple[int, int, Rank]]:
    """The start, the end and the rank of each. Times, prices and parts of longer numbers are left out."""
    loaded = load(language)
    tokens = loaded.tokens(text)
    return [
        (tokens[start].start, tokens[end - 1].end, rank_of(slots[0][1]))
        for start, end, slots in loaded.rules["mentioned_rank"].search(tokens)
        if slots and not any(_run_together(text, *tokens[at - 1 : at + 1]) for at in {start, end} - {0, len(tokens)})
    ]


def rank_of(slot: str) -> Rank:
    """The value of a `{rank}` holds both faces, or the one face of a double."""
    faces = [int(character) for character in slot if character.isdigit()]
    return Rank.of(faces[0], faces[-1])


def _run_together(text: str, left: Token, right: Token) -> bool:
    """As in 12/25 and 6 5 4, but not 65 66."""
    are_one_number = " " not in text[left.end : right.start] or len(left.word) == len(right.word) == 1
    return "NUMBER" in left.tags & right.tags and are_one_number
