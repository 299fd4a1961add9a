"""Guesses what was meant by words that the grammar does not play. See docs/reading.md."""

from games.commands.intents import Proposal, Turn
from games.commands.reader.features import mask
from games.commands.reader.guessing import guess
from games.commands.reader.model import shipped


def propose(words: str, turn: Turn, language: str = "en") -> Proposal | None:
    """None for words that have nothing to do with the game."""
    return guess(shipped(language), mask(words, turn.names, language), turn)
