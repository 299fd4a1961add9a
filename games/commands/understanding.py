"""Decides, for a message at a turn, between carrying it out, asking back and neither."""

from games.commands.intents import Intent, Proposal, Turn
from games.commands.reader import propose
from games.commands.reader.guessing import work_out
from games.commands.vocabulary import Command, Malformed, Reading, Say, Unknown, Word


def understand(reading: Reading, turn: Turn, language: str = "en") -> Command | Proposal:
    """A command is to be carried out, and a proposal is only a guess. With neither, the message stays `Unknown`."""
    match reading.command:
        case Word() as word:
            return work_out(word, turn)
        case Unknown():
            return propose(reading.words, turn, language) or reading.command
        case Say() | Malformed() if could_be_a_move(reading):
            proposal = propose(reading.words, turn, language) if turn.step else None
            return proposal if proposal and proposal.intent is Intent.MOVE else reading.command
    return reading.command


def could_be_a_move(reading: Reading) -> bool:
    """A keyword may open a move: "say 62, though I have 55" must not reach the table. In capitals it is a keyword."""
    return isinstance(reading.command, Say | Malformed) and not any(map(str.isupper, reading.words.split()[:1]))
