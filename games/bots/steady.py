"""Tally, who plays the odds: it tells the truth when it can, and calls when that looks safer than rolling."""

from functools import cache, partial

from games.bots import ordinary
from games.bots.odds import ways_to_beat
from games.bots.strategy import Strategy
from games.engine.ranks import Rank
from games.engine.rules import HouseRules

CLOSE_CALL = 0.1  # Within this of even, it leaves the choice partly to chance.


@cache
def strategy(rules: HouseRules) -> Strategy:
    def call(previous: Rank | None, claim: Rank) -> float:
        risk_of_calling = ordinary.seen(rules, previous)[claim].truth
        falls_short = 1 - ways_to_beat(rules, claim) / 36
        # A roll loses if it falls short and the bluff is called, and one is about as likely as the other.
        risk_of_rolling = falls_short**2
        return min(max(0.5 + (risk_of_rolling - risk_of_calling) / (2 * CLOSE_CALL), 0.0), 1.0)

    return Strategy.tabulate(rules, partial(ordinary.claim, rules), call)
