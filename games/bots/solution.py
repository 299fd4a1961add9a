"""The solved two-player game, as `solver` left it in `tables/`. Reading it needs no heavy library."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any

from games.bots.strategy import STANDINGS, Strategy, key_of
from games.engine.ranks import Rank
from games.engine.rules import ROUND_SWITCHES, HouseRules, switches_of

TABLES = Path(__file__).parent / "tables"
VARIANTS = tuple(
    HouseRules(HouseRules().strikes, **dict.fromkeys(names, True))
    for count in range(len(ROUND_SWITCHES) + 1)
    for names in combinations(ROUND_SWITCHES, count)
)
"""Every combination of the house rules that change how a round is played."""


@dataclass(frozen=True)
class Solution:
    """`values[standing]` is the chance of winning the round for a player about to roll over that claim."""

    strategy: Strategy
    values: Mapping[Rank | None, float]

    def claim_value(self, standing: Rank | None, dice: Rank, claim: Rank) -> float:
        """The chance of winning the round with this claim, against a perfect player."""
        called = self.strategy.calls[standing][claim]
        return called * self.strategy.rules.stands(claim, dice) + (1 - called) * (1 - self.values[claim])

    def dump(self) -> dict[str, Any]:
        return {"value": {key_of(standing): self.values[standing] for standing in STANDINGS}} | self.strategy.dump()


def variant_of(rules: HouseRules) -> HouseRules:
    """Which of `VARIANTS` plays its rounds as these rules do."""
    return HouseRules(HouseRules().strikes, **switches_of(rules, ROUND_SWITCHES))


def file_name(rules: HouseRules) -> str:
    return f"{'-'.join(variant_of(rules).switched_on) or 'default'}.json"


def solution(rules: HouseRules) -> Solution:
    """The same for any number of strikes: the winner of a round also opens the next, so winning it is all."""
    return _read(variant_of(rules))


@cache
def _read(rules: HouseRules) -> Solution:
    record = json.loads((TABLES / file_name(rules)).read_text())
    values = {standing: record["value"][key_of(standing)] for standing in STANDINGS}
    return Solution(Strategy.load(rules, record), values)
