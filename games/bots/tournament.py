"""Seeded games among bots, through the real engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random

from games.bots.choice import choose
from games.bots.levels import Level
from games.engine.events import Event, Won
from games.engine.moves import Refusal
from games.engine.play import begin, play
from games.engine.ranks import Rank
from games.engine.rules import HouseRules
from games.engine.view import View

Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Score:
    wins: int
    games: int

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        prior = Z_95**2
        centre = self.wins + prior / 2
        spread = Z_95 * sqrt(self.wins * (1 - self.share) + prior / 4)
        return (centre - spread) / (self.games + prior), (centre + spread) / (self.games + prior)


def play_game(levels: Sequence[Level], rules: HouseRules, chance: Random) -> list[Event]:
    """The events of one game, with a level for each seat and the first opener drawn at random."""

    def dice(number: int) -> Rank:
        return Rank.of(chance.randint(1, 6), chance.randint(1, 6))

    outcome = begin(rules, len(levels), chance.randrange(len(levels)), dice)
    state, events = outcome.state, list(outcome.events)
    while (seat := state.mover) is not None:
        step = play(state, seat, choose(levels[seat], View.of(state, seat), chance), dice)
        assert not isinstance(step, Refusal), f"The {levels[seat]} bot's move was refused: {step}"
        state = step.state
        events += step.events
    return events


def tournament(level: Level, field: Level, seats: int, rules: HouseRules, games: int, seed: int) -> Score:
    """How one bot of `level` fares when every other seat is a bot of `field`."""
    chance, levels = Random(seed), [level, *[field] * (seats - 1)]
    return Score(sum(play_game(levels, rules, chance)[-1] == Won(0) for _ in range(games)), games)
