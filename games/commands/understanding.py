"""Decides, for a message at a turn, between carrying it out, asking back and neither."""

from games.commands.intents import Proposal, Turn
from games.commands.reader import propose
from games.commands.reader.guessing import work_out
from games.commands.vocabulary import Command, Reading, Unknown, Word


def understand(reading: Reading, turn: Turn, language: str = "en") -> Command | Proposal:
    """A command is to be carried out, and a proposal is only a guess. With neither, the message stays `Unknown`."""
    match reading.command:
        case Word() as word:
            return work_out(word, turn)
        case Unknown():
            return propose(reading.words, turn, language) or reading.command
    return reading.command
