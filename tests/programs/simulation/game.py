"""One game on the product's engine, turn clock and closing rules. Messages arrive at once, but not at night."""

from dataclasses import dataclass
from datetime import timedelta

from games.clock.closing_time import cutoff
from games.clock.turn_clock import TurnClock
from games.engine import play as engine
from games.engine.dice import SeededDice
from games.engine.moves import Roll, TimeOut
from games.engine.rules import HouseRules
from games.engine.view import View
from tests.programs.simulation.habits import Company


@dataclass(frozen=True)
class Played:
    winner: int | None
    length: timedelta
    turns: int
    was_cut_off: bool


def play(scenario, seed):
    company, dice = Company(scenario, seed), SeededDice(f"simulation {seed}", "")
    state = engine.begin(HouseRules(scenario.strikes), scenario.players, dice.opener(scenario.players), dice).state
    now, ends_at = company.start, scenario.ends and company.start + scenario.ends
    move, clock, was_cut_off = None, None, False
    while not state.is_over:
        seat, schedule = state.mover, company.schedules[state.mover]
        has_just_rolled = isinstance(move, Roll) and move.at_least is None
        clock = clock.stop(schedule, now) if has_just_rolled else TurnClock.fresh(scenario.turn)
        clock = clock.start(now)
        reply_at, deadline = (
            company.replies_at(seat, now, has_just_rolled=has_just_rolled),
            clock.deadline(schedule, now),
        )
        is_in_time = reply_at is not None and reply_at < deadline
        now = reply_at if is_in_time else deadline
        if ends_at and now >= ends_at:
            state = engine.last_round(state).state
            if now >= cutoff(ends_at):
                now, was_cut_off = cutoff(ends_at), True
        move = company.move(View.of(state, seat)) if is_in_time or was_cut_off else TimeOut()
        state = engine.play(state, seat, move, dice).state
    return Played(state.winner, now - company.start, state.turn, was_cut_off)
