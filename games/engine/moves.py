"""What a seat can do, and why it may not."""

from dataclasses import dataclass
from enum import StrEnum, auto

from games.engine.ranks import Rank


@dataclass(frozen=True, slots=True)
class Roll:
    """With `at_least`, a whole turn: roll, then claim the higher of the dice and that rank."""

    at_least: Rank | None = None


@dataclass(frozen=True, slots=True)
class Claim:
    rank: Rank


@dataclass(frozen=True, slots=True)
class Call:
    pass


@dataclass(frozen=True, slots=True)
class Resign:
    pass


@dataclass(frozen=True, slots=True)
class TimeOut:
    """Made by the clock, on a seat's behalf."""


Play = Roll | Claim | Call
Move = Play | Resign | TimeOut


class Refusal(StrEnum):
    GAME_OVER = auto()
    ALREADY_OUT = auto()
    OUT_OF_TURN = auto()
    NOT_ROLLED = auto()
    ALREADY_ROLLED = auto()
    NOTHING_TO_CALL = auto()
    CALL_AFTER_ROLL = auto()
    CLAIM_TOO_LOW = auto()
    CLAIM_TIES = auto()
