"""Applies moves. Nothing here reads a clock or draws a random number."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import assert_never

from games.engine.events import Called, Claimed, Event, Opened, Resigned, Rolled, TimedOut, WentOut, Won
from games.engine.moves import Call, Claim, Move, Refusal, Resign, Roll, TimeOut
from games.engine.ranks import Rank
from games.engine.rules import TIMEOUTS_TO_GO_OUT, HouseRules
from games.engine.state import State, Step, evolve

Dice = Callable[[int], Rank]
"""Gives a game's nth roll, counting from 0."""


@dataclass(frozen=True, slots=True)
class Outcome:
    state: State
    events: tuple[Event, ...] = ()

    def then(self, event: Event) -> "Outcome":
        return Outcome(evolve(self.state, event), (*self.events, event))


def begin(rules: HouseRules, seats: int, opener: int, dice: Dice) -> Outcome:
    return _next_round(Outcome(State.seated(rules, seats)), opener, dice)


def play(state: State, seat: int, move: Move, dice: Dice) -> Outcome | Refusal:
    if refusal := refuse(state, seat, move):
        return refusal
    so_far = Outcome(state)
    match move:
        case Roll(at_least):
            return _roll(so_far, seat, at_least, dice)
        case Claim(rank):
            return so_far.then(Claimed(seat, rank))
        case Call():
            return _call(so_far, seat, dice)
        case TimeOut():
            return _time_out(so_far, seat, dice)
        case Resign():
            return _resign(so_far, seat, dice)
        case _:
            assert_never(move)


def refuse(state: State, seat: int, move: Move) -> Refusal | None:
    """Why the move is not legal now, if it is not."""
    if state.winner is not None:
        return Refusal.GAME_OVER
    if state.seats[seat].out:
        return Refusal.ALREADY_OUT
    if seat != state.mover and not isinstance(move, Resign):
        return Refusal.OUT_OF_TURN
    rolled = state.step is Step.CLAIM
    match move:
        case Roll(None) if rolled:
            return Refusal.ALREADY_ROLLED
        case Claim() if not rolled:
            return Refusal.NOT_ROLLED
        case Call() if rolled:
            return Refusal.NOTHING_TO_CALL if state.claim is None else Refusal.CALL_AFTER_ROLL
        case Claim(rank) | Roll(Rank() as rank) if rank not in state.legal_claims:
            return Refusal.CLAIM_TIES if rank == state.claim else Refusal.CLAIM_TOO_LOW
    return None


def _roll(so_far: Outcome, seat: int, at_least: Rank | None, dice: Dice) -> Outcome:
    if so_far.state.step is Step.DECIDE:
        so_far = so_far.then(Rolled(seat, dice(so_far.state.rolls)))
    if at_least is None:
        return so_far
    assert so_far.state.cup is not None
    return so_far.then(Claimed(seat, max(so_far.state.cup, at_least)))


def _call(so_far: Outcome, caller: int, dice: Dice) -> Outcome:
    state = so_far.state
    assert state.claim is not None
    assert state.claimant is not None
    assert state.cup is not None
    loser = caller if state.rules.stands(state.claim, state.cup) else state.claimant
    strikes = state.seats[loser].strikes + 1
    so_far = so_far.then(Called(caller, state.claimant, state.claim, state.cup, loser, strikes))
    if strikes >= state.rules.strikes:
        so_far = so_far.then(WentOut(loser))
    return _next_round(so_far, so_far.state.after(caller) if loser == caller else caller, dice)


def _time_out(so_far: Outcome, seat: int, dice: Dice) -> Outcome:
    rules = so_far.state.rules
    so_far = so_far.then(TimedOut(seat, so_far.state.seats[seat].strikes + (not rules.autoplay)))
    score = so_far.state.seats[seat]
    if score.strikes >= rules.strikes or score.timeouts >= TIMEOUTS_TO_GO_OUT:
        so_far = so_far.then(WentOut(seat))
    elif rules.autoplay:
        return so_far
    return _next_round(so_far, so_far.state.after(seat), dice)


def _resign(so_far: Outcome, seat: int, dice: Dice) -> Outcome:
    voids_round = seat in (so_far.state.mover, so_far.state.claimant)
    so_far = so_far.then(Resigned(seat))
    if voids_round or len(so_far.state.still_in) == 1:
        return _next_round(so_far, so_far.state.after(seat), dice)
    return so_far


def _next_round(so_far: Outcome, opener: int, dice: Dice) -> Outcome:
    """Open a round, unless only the opener is left."""
    if so_far.state.still_in == [opener]:
        return so_far.then(Won(opener))
    return so_far.then(Opened(opener)).then(Rolled(opener, dice(so_far.state.rolls)))
