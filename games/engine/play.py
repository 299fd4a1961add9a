"""Applies moves. Nothing here reads a clock or draws a random number."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import assert_never

from games.engine.events import (
    Abandoned,
    Arrived,
    Called,
    Claimed,
    Closed,
    Event,
    LastRound,
    Margin,
    Opened,
    Resigned,
    Rolled,
    RolledOff,
    SatIn,
    TimedOut,
    WentOut,
    Won,
)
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


def admit(state: State) -> Outcome:
    """Add a seat, which sits in from the next round."""
    if not state.takes_arrivals:
        raise ValueError("This game takes no more players")
    return Outcome(state).then(Arrived(len(state.seats)))


def last_round(state: State) -> Outcome:
    """The closing time has come. The caller reads the clock."""
    return Outcome(state) if state.is_over or state.closing else Outcome(state).then(LastRound())


def close(state: State, dice: Dice) -> Outcome:
    """End the game on the score as it stands. The round in progress is void."""
    return Outcome(state) if state.is_over else _close(Outcome(state), dice)


def abandon(state: State) -> Outcome:
    return Outcome(state) if state.is_over else Outcome(state).then(Abandoned())


def refuse(state: State, seat: int, move: Move) -> Refusal | None:
    """Why the move is not legal now, if it is not."""
    if state.is_over:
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
    """Open a round, unless only the opener is left or that round was the last."""
    if so_far.state.still_in == [opener]:
        return so_far.then(Won(opener))
    if so_far.state.closing:
        return _close(so_far, dice)
    so_far = _seat_arrivals(so_far)
    return so_far.then(Opened(opener)).then(Rolled(opener, dice(so_far.state.rolls)))


def _seat_arrivals(so_far: Outcome) -> Outcome:
    state = so_far.state
    for seat, score in enumerate(state.seats):
        if score.waiting and not score.out:
            so_far = so_far.then(SatIn(seat, max(state.seats[other].strikes for other in state.still_in)))
    return so_far


def _close(so_far: Outcome, dice: Dice) -> Outcome:
    """Fewest strikes, then most calls won, then the highest roll, rolled again while it is shared."""
    scores = so_far.state.seats
    on_strikes = _best({seat: -scores[seat].strikes for seat in so_far.state.still_in})
    leaders = _best({seat: scores[seat].calls_won for seat in on_strikes})
    margin = Margin.STRIKES if len(on_strikes) == 1 else Margin.CALLS if len(leaders) == 1 else Margin.DICE
    so_far = so_far.then(Closed(margin))
    while len(leaders) > 1:
        rolled = {seat: dice(number) for number, seat in enumerate(leaders, so_far.state.rolls)}
        for seat, rank in rolled.items():
            so_far = so_far.then(RolledOff(seat, rank))
        leaders = _best(rolled)
    return so_far.then(Won(leaders[0]))


def _best(merits: dict[int, int] | dict[int, Rank]) -> list[int]:
    highest = max(merits.values())
    return [seat for seat, merit in merits.items() if merit == highest]
