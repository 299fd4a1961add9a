"""A seat's game, decision by decision.

A decision costs what it took from the seat's chance of winning the game, compared with the perfect player's choice.
The game starts even, so whatever else carried that chance from one half to the result is luck: the dice, the draw for
opener, and the opponent's choices.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from games.bots.coach.advice import Option, advise
from games.bots.coach.outlook import swing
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


@dataclass(frozen=True, slots=True)
class Review:
    decisions: tuple[Decision, ...]  # In the order they were made.
    won: bool | None  # None unless the game was played to its end.

    @property
    def costliest(self) -> list[Decision]:
        """Up to three, the worst first. None of them was free."""
        return sorted((each for each in self.decisions if each.cost), key=lambda each: -each.cost)[:WORTH_NAMING]

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def luck(self) -> float | None:
        """Positive if it helped: one half, less `cost`, plus this, is 1 for a win and 0 for a loss."""
        return None if self.won is None else self.won - 0.5 + self.cost


def review(rules: HouseRules, events: Iterable[Event], seat: int) -> Review:
    """Of a two-player game, from its first event. It may be unfinished: `decisions[-1]` is then the latest choice."""
    state, decisions, rounds, resigned = State.seated(rules, 2), [], 0, False
    for event in events:
        rounds += isinstance(event, Opened)
        resigned |= isinstance(event, Resigned)
        if event.seat == seat and (move := _choice_behind(event, state)):
            view = View.of(state, seat)
            advice = advise(view)
            chosen = advice.option(move)
            decisions.append(Decision(rounds, view, chosen, advice.perfect[0], chosen.cost * swing(view)))
        state = evolve(state, event)
    return Review(tuple(decisions), None if resigned or state.winner is None else state.winner == seat)


def _choice_behind(event: Event, before: State) -> Play | None:
    match event:
        case Rolled() if before.step is Step.DECIDE:
            return Roll()
        case Claimed(claim=claim):
            return Claim(claim)
        case Called():
            return Call()
    return None
