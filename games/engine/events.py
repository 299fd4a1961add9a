"""What has happened at a table. Seats are numbered from 0. Only `Rolled` holds a secret."""

from dataclasses import dataclass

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


Event = Opened | Rolled | Claimed | Called | TimedOut | Resigned | WentOut | Won
