"""Solves a two-player round exactly, from MiA! downwards. It needs scipy, which the server does without.

Each standing claim starts a small zero-sum game: one player rolls and claims, and the other calls or rolls.
Rolling starts the game of a claim that is already solved, unless the claim was a repeat, which makes a fixed point.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

from scipy.optimize import brentq, linprog

from games.bots import ordinary, steady
from games.bots.odds import THROWS
from games.bots.solution import Solution
from games.bots.strategy import STANDINGS, Mix, Strategy, normalised
from games.engine.ranks import RANKS, Rank
from games.engine.rules import HouseRules

DIGITS = 9
DUST = 1e-7  # A smaller probability is rounding error.
SLACK = 1e-12
PLAIN_SPEAKING = 0.01  # What a needless lie, or one more rank of bluff, must gain from an ordinary caller.


def solve(rules: HouseRules) -> Solution:
    values: dict[Rank | None, float] = {}
    claims, calls = {}, {}
    for standing in reversed(STANDINGS):
        values[standing] = round(_value(rules, standing, values), DIGITS)
        stage = Stage(rules, standing, values)
        claims[standing], calls[standing] = stage.claims(), stage.calls()
    strategy = Strategy.tabulate(
        rules, lambda standing, dice: claims[standing][dice], lambda previous, claim: calls[previous][claim]
    )
    return Solution(strategy, values)


def _value(rules: HouseRules, standing: Rank | None, above: Mapping[Rank | None, float]) -> float:
    if standing not in rules.legal_claims(standing):
        return Stage(rules, standing, above).value
    # The more a repeat is worth to the next roller, the less to this one, so there is exactly one root.
    return float(brentq(lambda guess: Stage(rules, standing, {**above, standing: guess}).value - guess, 0, 1))


@dataclass(frozen=True)
class Programme:
    """Minimise `cost` over variables from 0 to 1, with `rows` at most `limits` and each of `sums` equal to 1."""

    cost: list[float]
    rows: list[list[float]]
    limits: list[float]
    sums: list[list[float]] | None = None

    def optimum(self) -> Any:
        ones = [1.0] * len(self.sums) if self.sums else None
        result = linprog(self.cost, self.rows, self.limits, self.sums, ones, bounds=(0, 1))
        if not result.success:
            raise ArithmeticError(result.message)
        return result

    def best_by(self, preference: Sequence[float]) -> list[float]:
        """Of all the optima, the one that costs least by `preference`, which may leave out the last variables."""
        padded = [*preference, *[0.0] * (len(self.cost) - len(preference))]
        narrowed = Programme(padded, [*self.rows, self.cost], [*self.limits, self.optimum().fun + SLACK], self.sums)
        return [0.0 if x < DUST else 1.0 if x > 1 - DUST else float(x) for x in narrowed.optimum().x]


@dataclass(frozen=True)
class Stage:
    """The game over one standing claim. Payoffs are the roller's chance of winning the round."""

    rules: HouseRules
    standing: Rank | None
    values: Mapping[Rank | None, float]

    @cached_property
    def legal(self) -> tuple[Rank, ...]:
        return self.rules.legal_claims(self.standing)

    @cached_property
    def pairs(self) -> list[tuple[Rank, Rank]]:
        return list(product(RANKS, self.legal))

    @property
    def value(self) -> float:
        return float(self._callers_programme().optimum().fun)

    def calls(self) -> dict[Rank, float]:
        """Of the unbeatable ways to call, the one that takes most from an ordinary roller."""
        seen = ordinary.seen(self.rules, self.standing)
        gifts = [seen[claim].true - seen[claim].made * self._if_believed(claim) for claim in self.legal]
        chances = self._callers_programme().best_by(gifts)
        return {claim: round(chance, DIGITS) for claim, chance in zip(self.legal, chances, strict=False)}

    def claims(self) -> dict[Rank, Mix]:
        """Of the unbeatable ways to claim, the one that takes most from an ordinary caller and keeps near the dice."""
        called = steady.strategy(self.rules).calls[self.standing]
        preference = []
        for dice, claim in self.pairs:
            wins = called[claim] * self.rules.stands(claim, dice) + (1 - called[claim]) * self._if_believed(claim)
            distance = abs(RANKS.index(claim) - RANKS.index(dice))
            is_needless_lie = dice in self.legal and claim != dice
            preference.append(THROWS[dice] * (PLAIN_SPEAKING * (distance + is_needless_lie) - wins))
        return self._pooled(dict(zip(self.pairs, self._rollers_programme().best_by(preference), strict=False)))

    def _if_believed(self, claim: Rank) -> float:
        return 1 - self.values[claim]

    def _callers_programme(self) -> Programme:
        """The variables: the chance of calling each claim, then what each throw is worth with its best claim."""
        rows = [
            _only(claim, self.legal, self.rules.stands(claim, dice) - self._if_believed(claim)) + _only(dice, RANKS, -1)
            for dice, claim in self.pairs
        ]
        limits = [-self._if_believed(claim) for _, claim in self.pairs]
        return Programme([0.0] * len(self.legal) + list(THROWS.values()), rows, limits)

    def _rollers_programme(self) -> Programme:
        """The variables: the chance of each claim with each throw, then what each claim wins against its best reply."""
        rows = []
        for answered, is_called in product(self.legal, (True, False)):
            wins = (
                THROWS[dice] * (self.rules.stands(claim, dice) if is_called else self._if_believed(claim))
                if claim == answered
                else 0.0
                for dice, claim in self.pairs
            )
            rows.append([-each for each in wins] + _only(answered, self.legal, 1))
        sums = [[float(dice == thrown) for dice, _ in self.pairs] + [0.0] * len(self.legal) for thrown in RANKS]
        return Programme([0.0] * len(self.pairs) + [-1.0] * len(self.legal), rows, [0.0] * len(rows), sums)

    def _pooled(self, shares: Mapping[tuple[Rank, Rank], float]) -> dict[Rank, Mix]:
        """Give one mix to throws that back the same claims. A caller sees no change, and a reader sees a pattern."""
        made = [claim for claim in self.legal if any(shares[dice, claim] for dice in RANKS)]
        backed = {dice: [claim for claim in made if self.rules.stands(claim, dice)] for dice in RANKS}
        mixes: dict[Rank, Mix] = {}
        for dice in RANKS:
            alike = [other for other in RANKS if backed[other] == backed[dice]]
            mix = normalised({claim: sum(other.ways * shares[other, claim] for other in alike) for claim in made})
            mixes[dice] = {claim: round(share, DIGITS) for claim, share in mix.items() if share}
        return mixes


def _only(rank: Rank, among: Sequence[Rank], coefficient: float) -> list[float]:
    return [coefficient if each == rank else 0.0 for each in among]
