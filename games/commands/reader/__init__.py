from games.commands.intents import Proposal, Turn


def propose(words: str, turn: Turn, language: str = "en") -> Proposal | None:
    raise NotImplementedError
