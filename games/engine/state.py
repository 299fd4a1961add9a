"""Where a game stands, and how each event changes that."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import reduce
from typing import assert_never

from games.engine.events import Called, Claimed, Event, Opened, Resigned, Rolled, TimedOut, WentOut, Won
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

    @classmethod
    def seated(cls, rules: HouseRules, seats: int) -> "State":
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise ValueError(f"A game needs {MIN_SEATS} to {MAX_SEATS} players, not {seats}")
        return cls(rules, (SeatScore(),) * seats)

    @property
    def still_in(self) -> list[int]:
        return [seat for seat, score in enumerate(self.seats) if not score.out]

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
        case Called(seat=seat, loser=loser, strikes=strikes):
            return _rescore(_turn_taken(state, seat), loser, strikes=strikes)
        case TimedOut(seat, strikes):
            timeouts = state.seats[seat].timeouts + 1
            return _rescore(replace(state, overdue=True), seat, strikes=strikes, timeouts=timeouts)
        case Resigned(seat) | WentOut(seat):
            return _rescore(state, seat, out=True)
        case Won(seat):
            return replace(_cleared(state), winner=seat)
        case _:
            assert_never(event)


def replay(rules: HouseRules, seats: int, events: Iterable[Event]) -> State:
    return reduce(evolve, events, State.seated(rules, seats))


def _cleared(state: State) -> State:
    return State(state.rules, state.seats, turn=state.turn, rolls=state.rolls)


def _turn_taken(state: State, seat: int) -> State:
    # A turn that a bot had to finish does not end a run of timeouts.
    return replace(state, overdue=False) if state.overdue else _rescore(state, seat, timeouts=0)


def _rescore(
    state: State, seat: int, *, strikes: int | None = None, timeouts: int | None = None, out: bool = False
) -> State:
    old = state.seats[seat]
    new = SeatScore(
        old.strikes if strikes is None else strikes,
        old.timeouts if timeouts is None else timeouts,
        old.out or out,
    )
    return replace(state, seats=(*state.seats[:seat], new, *state.seats[seat + 1 :]))
