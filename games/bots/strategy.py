"""A way of playing, as a table of probabilities. Every roll is fresh, so only the last two claims matter."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from games.bots.odds import THROWS
from games.engine.moves import Call, Claim, Play, Roll
from games.engine.ranks import RANKS, Rank
from games.engine.rules import HouseRules
from games.engine.state import Step
from games.engine.view import View

Mix = Mapping[Rank, float]
"""Claims, and the probability of making each."""

STANDINGS: tuple[Rank | None, ...] = (None, *RANKS)
"""What a roller can face. None is the opening of a round."""

OPEN = "open"


@dataclass(frozen=True)
class Strategy:
    """`claims[standing][dice]` is what to claim, and `calls[previous][standing]` the probability of calling.

    Both cover every position that the rules allow. A mix leaves out the claims that are never made.
    """

    rules: HouseRules
    claims: Mapping[Rank | None, Mapping[Rank, Mix]]
    calls: Mapping[Rank | None, Mapping[Rank, float]]

    @classmethod
    def tabulate(
        cls, rules: HouseRules, claim: Callable[[Rank | None, Rank], Mix], call: Callable[[Rank | None, Rank], float]
    ) -> "Strategy":
        distinct: dict[tuple[tuple[Rank, float], ...], Mix] = {}

        def shared(mix: Mix) -> Mix:
            """Most mixes are alike, and a server keeps every table."""
            return distinct.setdefault(tuple(mix.items()), mix)

        return cls(
            rules,
            {standing: {dice: shared(claim(standing, dice)) for dice in RANKS} for standing in STANDINGS},
            {before: {each: call(before, each) for each in rules.legal_claims(before)} for before in STANDINGS},
        )

    @classmethod
    def load(cls, rules: HouseRules, record: Mapping[str, Any]) -> "Strategy":
        """The inverse of `dump`."""
        return cls.tabulate(
            rules,
            lambda standing, dice: {
                Rank.parse(claim): share for claim, share in record["claim"][key_of(standing)][str(dice)].items()
            },
            lambda previous, claim: record["call"][key_of(previous)][str(claim)],
        )

    def dump(self) -> dict[str, Any]:
        """The JSON that docs/bots.md describes."""
        return {"claim": _with_text_keys(self.claims), "call": _with_text_keys(self.calls)}

    def play(self, view: View, chance: Random) -> Play:
        if view.step is Step.CLAIM:
            assert view.dice is not None
            mix = self.claims[view.claim][view.dice]
            return Claim(chance.choices(list(mix), list(mix.values()))[0])
        assert view.claim is not None
        return Call() if chance.random() < self.calls[view.previous_claim][view.claim] else Roll()


@dataclass(frozen=True, slots=True)
class Showing:
    """How often a roller makes one claim truly, and how often falsely."""

    true: float
    false: float

    @property
    def made(self) -> float:
        return self.true + self.false

    @property
    def truth(self) -> float:
        """The chance that the claim would stand, given that it was made."""
        return self.true / self.made


def showings(rules: HouseRules, mixes: Mapping[Rank, Mix]) -> dict[Rank, Showing]:
    """How a roller with a mix for each throw looks from the next seat. Claims never made are left out."""
    totals: dict[Rank, list[float]] = {}
    for dice, mix in mixes.items():
        for claim, share in mix.items():
            totals.setdefault(claim, [0.0, 0.0])[not rules.stands(claim, dice)] += THROWS[dice] * share
    return {claim: Showing(*total) for claim, total in totals.items()}


def normalised(weights: Mix) -> dict[Rank, float]:
    total = sum(weights.values())
    return {claim: weight / total for claim, weight in weights.items()}


def key_of(standing: Rank | None) -> str:
    return str(standing or OPEN)


def _with_text_keys(table: Mapping[Any, Any]) -> dict[str, Any]:
    return {key_of(key): _with_text_keys(row) if isinstance(row, Mapping) else row for key, row in table.items()}
