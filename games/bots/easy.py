"""Pip, whose habits can be learnt: it never lies by choice, bluffs as low as it can, and fears doubles."""

from functools import cache

from games.bots.strategy import Mix, Strategy, normalised
from games.engine.ranks import Rank
from games.engine.rules import HouseRules

BLUFF_SHARES = (0.9, 0.1)  # The lowest legal claim, and the next.
CALLS_DOUBLES, CALLS_SIXES = 0.9, 0.1


@cache
def strategy(rules: HouseRules) -> Strategy:
    def claim(standing: Rank | None, dice: Rank) -> Mix:
        legal = rules.legal_claims(standing)
        return {dice: 1.0} if dice in legal else normalised(dict(zip(legal, BLUFF_SHARES, strict=False)))

    def call(previous: Rank | None, claim: Rank) -> float:
        if claim.is_mia:
            return 1.0
        return CALLS_DOUBLES if claim.is_double else CALLS_SIXES if claim.high == 6 else 0.0

    return Strategy.tabulate(rules, claim, call)
