"""Where a game stands, and how each event changes that."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import reduce
from typing import Any, assert_never

from games.engine.events import (
    Abandoned,
    Arrived,
    Called,
    Claimed,
    Closed,
    Event,
    LastRound,
    Opened,
    Resigned,
    Rolled,
    RolledOff,
    SatIn,
    TimedOut,
    WentOut,
    Won,
)
from games.engine.ranks import Rank
from games.engine.rules import MAX_SEATS, MIN_SEATS, HouseRules


class Step(StrEnum):
    DECIDE = auto()
    CLAIM = auto()


@dataclass(frozen=True, slots=True)
class SeatScore:
    """One seat's score. `timeouts` counts those in a row."""

    strikes: int = 0
    timeouts: int = 0
    out: bool = False
    calls_won: int = 0  # As caller or as claimant.
    waiting: bool = False  # Arrived late, and sits in from the next round.


@dataclass(frozen=True, slots=True)
class State:
    rules: HouseRules
    seats: tuple[SeatScore, ...]
    turn: int = 0
    mover: int | None = None
    step: Step = Step.CLAIM
    overdue: bool = False  # The mover has timed out under `autoplay`, and a bot owes this turn.
    claim: Rank | None = None
    claimant: int | None = None
    previous_claim: Rank | None = None
    cup: Rank | None = None
    rolls: int = 0
    winner: int | None = None
    closing: bool = False  # The round in progress is the last.
    abandoned: bool = False

    @classmethod
    def seated(cls, rules: HouseRules, seats: int) -> "State":
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise ValueError(f"A game needs {MIN_SEATS} to {MAX_SEATS} players, not {seats}")
        return cls(rules, (SeatScore(),) * seats)

    @property
    def still_in(self) -> list[int]:
        return [seat for seat, score in enumerate(self.seats) if not (score.out or score.waiting)]

    @property
    def is_over(self) -> bool:
        return self.winner is not None or self.abandoned

    @property
    def takes_arrivals(self) -> bool:
        """Until someone is out. One who left before sitting in does not count."""
        has_lost_someone = any(score.out and not score.waiting for score in self.seats)
        return not (self.is_over or self.closing or has_lost_someone) and len(self.seats) < MAX_SEATS

    @property
    def legal_claims(self) -> tuple[Rank, ...]:
        return self.rules.legal_claims(self.claim)

    @property
    def roller(self) -> int | None:
        """Whose dice are under the cup."""
        return self.mover if self.step is Step.CLAIM else self.claimant

    def after(self, seat: int) -> int:
        """The next seat round the table that is still in."""
        return min(self.still_in, key=lambda other: (other <= seat, other))


def evolve(state: State, event: Event) -> State:
    match event:
        case Opened(seat):
            return replace(_cleared(state), turn=state.turn + 1, mover=seat)
        case Rolled(_, dice):
            return replace(state, step=Step.CLAIM, cup=dice, rolls=state.rolls + 1)
        case Claimed(seat, claim):
            return replace(
                _turn_taken(state, seat),
                turn=state.turn + 1,
                mover=state.after(seat),
                step=Step.DECIDE,
                claim=claim,
                claimant=seat,
                previous_claim=state.claim,
            )
        case Called(seat=seat, claimant=claimant, loser=loser, strikes=strikes):
            other = claimant if loser == seat else seat
            state = _rescore(_turn_taken(state, seat), loser, strikes=strikes)
            return _rescore(state, other, calls_won=state.seats[other].calls_won + 1)
        case TimedOut(seat, strikes):
            timeouts = state.seats[seat].timeouts + 1
            return _rescore(replace(state, overdue=True), seat, strikes=strikes, timeouts=timeouts)
        case Resigned(seat) | WentOut(seat):
            return _rescore(state, seat, out=True)
        case Won(seat):
            return replace(_cleared(state), winner=seat)
        case Arrived():
            return replace(state, seats=(*state.seats, SeatScore(waiting=True)))
        case SatIn(seat, strikes):
            return _rescore(state, seat, strikes=strikes, waiting=False)
        case LastRound():
            return replace(state, closing=True)
        case Closed():
            return _cleared(state)
        case RolledOff():
            return replace(state, rolls=state.rolls + 1)
        case Abandoned():
            return replace(_cleared(state), abandoned=True)
        case _:
            assert_never(event)


def replay(rules: HouseRules, seats: int, events: Iterable[Event]) -> State:
    """`seats` is how many the game began with."""
    return reduce(evolve, events, State.seated(rules, seats))


def seats_at_start(seats: int, events: Iterable[Event]) -> int:
    """Of a game that has this many after these events."""
    return seats - sum(isinstance(event, Arrived) for event in events)


def _cleared(state: State) -> State:
    return State(state.rules, state.seats, turn=state.turn, rolls=state.rolls)


def _turn_taken(state: State, seat: int) -> State:
    # A turn that a bot had to finish does not end a run of timeouts.
    return replace(state, overdue=False) if state.overdue else _rescore(state, seat, timeouts=0)


def _rescore(state: State, seat: int, **changes: Any) -> State:
    new = replace(state.seats[seat], **changes)
    return replace(state, seats=(*state.seats[:seat], new, *state.seats[seat + 1 :]))
