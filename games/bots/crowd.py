"""Sphinx with three or more players in, where no strategy is unbeatable.

It takes as few strikes as it can against a fixed picture of the other seats. That means counting the next rounds
too: the seat after a round's loser opens, and the ladder tends to run out a few seats after the opener. So it
matters who loses even when we do not. Seats are counted from ours, which is 0.
"""

from dataclasses import dataclass
from functools import cache
from math import exp

from games.bots import easy, ordinary, steady
from games.bots.odds import THROWS
from games.bots.solution import solution
from games.bots.strategy import STANDINGS, Mix, Showing, Strategy, normalised, showings
from games.engine.ranks import RANKS, Rank
from games.engine.rules import HouseRules

LARGEST = 8  # A larger table is played like this one.
SWEEPS = 10  # Enough for the costs to settle.
BLUR = 0.005  # Choices about this close in cost are mixed, so that the play is harder to read.
ORDINARY, TIMID, SHARP = 0.6, 0.2, 0.2  # The picture of another seat.


@cache
def strategy(rules: HouseRules, players: int) -> Strategy:
    costs = Costs(rules, players)
    return Strategy.tabulate(rules, costs.claim, costs.call)


@dataclass(frozen=True, slots=True)
class Rung:
    """One claim over another, as other seats make it and answer it."""

    claim: Rank
    shown: Showing
    called: float
    backed_by: tuple[bool, ...]  # For each of `RANKS`.


class Costs:
    """Our expected strikes from here on, above the average, found by relative value iteration.

    `losing[seat]` is the cost once that seat has lost the round, and `rolling[claim][seat]` once it rolls over a claim.
    """

    def __init__(self, rules: HouseRules, players: int) -> None:
        self.players, self.ladder = players, _ladder(rules)
        self.losing = [1.0] + [0.0] * (players - 1)
        self.rolling = {standing: [0.0] * players for standing in STANDINGS}
        self._sweep()
        for _ in range(SWEEPS):
            self._look_a_round_further()
            self._sweep()

    def claim(self, standing: Rank | None, dice: Rank) -> Mix:
        throw = RANKS.index(dice)
        costs = {rung.claim: self._of_claiming(rung)[rung.backed_by[throw]] for rung in self.ladder[standing]}
        least = min(costs.values())
        return normalised({each: exp((least - cost) / BLUR) for each, cost in costs.items() if cost < least + 3 * BLUR})

    def call(self, previous: Rank | None, claim: Rank) -> float:
        rung = next(rung for rung in self.ladder[previous] if rung.claim == claim)
        saved = self.rolling[claim][0] - self._of_a_call(rung, self.players - 1)
        return min(max(0.5 + saved / (4 * BLUR), 0.0), 1.0)

    def _sweep(self) -> None:
        for standing in reversed(STANDINGS):
            rungs = self.ladder[standing]
            others = (self._of_their_roll(rungs, seat) for seat in range(1, self.players))
            self.rolling[standing] = [self._of_our_roll(rungs), *others]

    def _look_a_round_further(self) -> None:
        opening = self.rolling[None]
        average = sum(opening) / self.players
        for seat in range(self.players):
            further = (seat == 0) + opening[(seat + 1) % self.players] - average
            self.losing[seat] = (self.losing[seat] + further) / 2  # Half a step, or it circles with the opener.

    def _of_our_roll(self, rungs: list[Rung]) -> float:
        claims = [(self._of_claiming(rung), rung.backed_by) for rung in rungs]
        return sum(
            chance * min([costs[backed_by[throw]] for costs, backed_by in claims])
            for throw, chance in enumerate(THROWS.values())
        )

    def _of_their_roll(self, rungs: list[Rung], seat: int) -> float:
        total = 0.0
        for rung in rungs:
            calling, rolling = self._of_a_call(rung, seat), self.rolling[rung.claim][(seat + 1) % self.players]
            is_ours_to_answer = seat == self.players - 1
            cost = min(calling, rolling) if is_ours_to_answer else rung.called * calling + (1 - rung.called) * rolling
            total += rung.shown.made * cost
        return total

    def _of_claiming(self, rung: Rung) -> tuple[float, float]:
        """Falsely, and truly."""
        believed = (1 - rung.called) * self.rolling[rung.claim][1]
        return believed + rung.called * self.losing[0], believed + rung.called * self.losing[1]

    def _of_a_call(self, rung: Rung, claimant: int) -> float:
        truth = rung.shown.truth
        return truth * self.losing[(claimant + 1) % self.players] + (1 - truth) * self.losing[claimant]


@cache
def _ladder(rules: HouseRules) -> dict[Rank | None, list[Rung]]:
    timid, sharp = easy.strategy(rules), solution(rules).strategy
    callers = ((ORDINARY, steady.strategy(rules)), (TIMID, timid), (SHARP, sharp))
    ladder: dict[Rank | None, list[Rung]] = {standing: [] for standing in STANDINGS}
    for standing, rungs in ladder.items():
        rollers = (
            (ORDINARY, ordinary.seen(rules, standing)),
            (TIMID, showings(rules, timid.claims[standing])),
            (SHARP, showings(rules, sharp.claims[standing])),
        )
        for claim in rules.legal_claims(standing):
            makers = [(share, seen[claim]) for share, seen in rollers if claim in seen]
            true = sum(share * shown.true for share, shown in makers)
            false = sum(share * shown.false for share, shown in makers)
            called = sum(share * caller.calls[standing][claim] for share, caller in callers)
            backed_by = tuple(rules.stands(claim, dice) for dice in RANKS)
            rungs.append(Rung(claim, Showing(true, false), called, backed_by))
    return ladder
