"""The few words that both the grammar and the stored models use."""

from enum import StrEnum, auto

CODE_LENGTH = 5


class Following(StrEnum):
    """How much of a game a player hears between their own turns."""

    TURNS = auto()
    ROUNDS = auto()
    ALL = auto()
