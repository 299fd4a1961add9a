"""The plain arithmetic of two dice."""

from games.engine.ranks import RANKS, Rank
from games.engine.rules import HouseRules

THROWS = {dice: dice.ways / 36 for dice in RANKS}
"""The chance of each rank."""


def ways_to_beat(rules: HouseRules, standing: Rank | None) -> int:
    """How many of the 36 throws can be claimed over `standing` with no bluff."""
    return sum(dice.ways for dice in rules.legal_claims(standing))
