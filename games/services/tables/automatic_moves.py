"""Moves that need no message: bots, and standing orders. Their events look like anyone else's."""

from games.bots.choice import choose
from games.bots.levels import Level
from games.clock.closing_time import is_absent
from games.engine.moves import Call, Play, Refusal, Roll
from games.engine.play import Outcome, play
from games.engine.ranks import Rank
from games.engine.state import State, Step
from games.engine.view import View
from games.models import Seat
from games.services import randomness
from games.services.sitting import Sitting
from notifications import timeline

STAND_IN_LEVEL = Level.STEADY


def play_on(outcome: Outcome, sitting: Sitting, offered_turn: int | None = None) -> Outcome:
    """Go on until a person must choose, or the game ends. No order takes a turn that was already offered to them."""
    state, events = outcome.state, list(outcome.events)
    while state.mover is not None and (move := _automatic_move(state, sitting.seats[state.mover], offered_turn)):
        step = play(state, state.mover, move, sitting.table.dice)
        assert not isinstance(step, Refusal), f"An automatic move was refused: {step}"
        state = step.state
        events += step.events
    return Outcome(state, tuple(events))


def _automatic_move(state: State, seat: Seat, offered_turn: int | None) -> Play | None:
    if seat.bot or seat.held_by_bot or state.overdue or _misses_last_round(state, seat, offered_turn):
        return choose(Level(seat.bot or STAND_IN_LEVEL), View.of(state, seat.position), randomness.source)
    if state.step is Step.DECIDE and state.claim and state.turn != offered_turn:
        if seat.auto_call and state.claim >= Rank.parse(seat.auto_call):
            return Call()
        if seat.auto_roll and state.claim <= Rank.parse(seat.auto_roll):
            return Roll()
    return None


def _misses_last_round(state: State, seat: Seat, offered_turn: int | None) -> bool:
    return state.closing and state.turn != offered_turn and is_absent(seat.schedule, timeline.now())
