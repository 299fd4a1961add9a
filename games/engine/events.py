"""What has happened at a table. Seats are numbered from 0. Only `Rolled` holds a secret."""

from dataclasses import dataclass
from enum import StrEnum, auto

from games.engine.ranks import Rank


@dataclass(frozen=True, slots=True)
class Opened:
    """A round begins."""

    seat: int


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: int
    dice: Rank


@dataclass(frozen=True, slots=True)
class Claimed:
    seat: int
    claim: Rank


@dataclass(frozen=True, slots=True)
class Called:
    """`strikes` is the loser's total, with this one."""

    seat: int
    claimant: int
    claim: Rank
    dice: Rank
    loser: int
    strikes: int


@dataclass(frozen=True, slots=True)
class TimedOut:
    """`strikes` is the seat's total afterwards. Under `autoplay` it has not grown."""

    seat: int
    strikes: int


@dataclass(frozen=True, slots=True)
class Resigned:
    seat: int


@dataclass(frozen=True, slots=True)
class WentOut:
    """By strikes or timeouts."""

    seat: int


@dataclass(frozen=True, slots=True)
class Won:
    seat: int


@dataclass(frozen=True, slots=True)
class Arrived:
    """A new seat, after the last. It waits for the next round."""

    seat: int


@dataclass(frozen=True, slots=True)
class SatIn:
    """A seat that was waiting joins the game."""

    seat: int
    strikes: int


@dataclass(frozen=True, slots=True)
class LastRound:
    """The game closes when the round in progress ends."""


class Margin(StrEnum):
    """What sets the winner of a closed game apart."""

    STRIKES = auto()
    CALLS = auto()
    DICE = auto()


@dataclass(frozen=True, slots=True)
class Closed:
    """The game ends with several seats still in. `Won` follows, after any roll-off."""

    margin: Margin


@dataclass(frozen=True, slots=True)
class RolledOff:
    """An open roll that breaks a tie. It takes its number among the game's rolls, so it can be checked like them."""

    seat: int
    dice: Rank


@dataclass(frozen=True, slots=True)
class Abandoned:
    """The game ends with no winner."""


Event = (
    Opened
    | Rolled
    | Claimed
    | Called
    | TimedOut
    | Resigned
    | WentOut
    | Won
    | Arrived
    | SatIn
    | LastRound
    | Closed
    | RolledOff
    | Abandoned
)
