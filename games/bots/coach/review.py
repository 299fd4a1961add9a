"""A seat's game, decision by decision.

A decision costs what it took from the seat's chance of winning the game, compared with the coach's recommendation
against that opponent. Whatever else carried that chance from its start to the result is luck: the dice, the draw for
opener, and the opponent's choices.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from games.bots.coach.advice import Option, advise
from games.bots.coach.outlook import starting_chance, swing
from games.bots.levels import Level
from games.engine.events import Called, Claimed, Event, Opened, Resigned, Rolled
from games.engine.moves import Call, Claim, Play, Roll
from games.engine.rules import HouseRules
from games.engine.state import State, Step, evolve
from games.engine.view import View

WORTH_NAMING = 3


@dataclass(frozen=True, slots=True)
class Decision:
    round: int  # From 1.
    view: View  # What the seat knew.
    chosen: Option
    perfect: Option  # The perfect player's most frequent choice.
    cost: float  # In chance of winning the game. `chosen.cost` is in chance of winning the round.
    recommended: Option | None = None  # What `chosen` was judged by. `review` always gives it.


@dataclass(frozen=True, slots=True)
class Review:
    decisions: tuple[Decision, ...]  # In the order they were made.
    won: bool | None  # None unless the game was played to its end.
    start: float = 0.5  # The chance of winning the game by following the coach throughout.

    @property
    def costliest(self) -> list[Decision]:
        """Up to three, the worst first. None of them was free."""
        return sorted((each for each in self.decisions if each.cost), key=lambda each: -each.cost)[:WORTH_NAMING]

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def luck(self) -> float | None:
        """Positive if it helped: `start`, less `cost`, plus this, is 1 for a win and 0 for a loss."""
        return None if self.won is None else self.won - self.start + self.cost


def review(rules: HouseRules, events: Iterable[Event], seat: int, opponent: Level = Level.PERFECT) -> Review:
    """Of a two-player game, from its first event. It may be unfinished: `decisions[-1]` is then the latest choice."""
    state, decisions, rounds, resigned = State.seated(rules, 2), [], 0, False
    for event in events:
        rounds += isinstance(event, Opened)
        resigned |= isinstance(event, Resigned)
        if state.mover == seat and (move := _choice_behind(event, state)):
            view = View.of(state, seat)
            advice = advise(view, opponent)
            chosen = advice.option_against_opponent(move)
            cost = chosen.cost * swing(view, opponent)
            decisions.append(Decision(rounds, view, chosen, advice.perfect[0], cost, advice.recommended))
        state = evolve(state, event)
    won = None if resigned or state.winner is None else state.winner == seat
    return Review(tuple(decisions), won, starting_chance(rules, opponent))


def _choice_behind(event: Event, before: State) -> Play | None:
    match event:
        case Rolled() if before.step is Step.DECIDE:
            return Roll()
        case Claimed(claim=claim):
            return Claim(claim)
        case Called():
            return Call()
    return None
