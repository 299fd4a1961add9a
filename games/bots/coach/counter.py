"""The best way to play against one bot. A bot plays from a fixed table, so this can be worked out exactly."""

from dataclasses import dataclass, field
from functools import cache

from games.bots.choice import strategy_of
from games.bots.levels import Level
from games.bots.odds import THROWS
from games.bots.solution import variant_of
from games.bots.strategy import STANDINGS, Strategy, showings
from games.engine.ranks import Rank
from games.engine.rules import HouseRules

SETTLED_WITHIN = 1e-12


@dataclass(frozen=True)
class Counter:
    """The player's chance of winning the round, by the standing claim and by who is about to roll over it."""

    bot: Strategy
    player_rolls: dict[Rank | None, float] = field(default_factory=dict)
    bot_rolls: dict[Rank | None, float] = field(default_factory=dict)

    def claim_value(self, standing: Rank | None, dice: Rank, claim: Rank) -> float:
        called = self.bot.calls[standing][claim]
        return called * self.bot.rules.stands(claim, dice) + (1 - called) * self.bot_rolls[claim]


def counter(opponent: Level, rules: HouseRules) -> Counter:
    return _solve(opponent, variant_of(rules))


@cache
def _solve(opponent: Level, rules: HouseRules) -> Counter:
    """From MiA! downwards. A claim that can be repeated depends on its own value, so it is refined until settled."""
    found = Counter(strategy_of(opponent, rules))
    for standing in reversed(STANDINGS):
        legal, answers = rules.legal_claims(standing), showings(rules, found.bot.claims[standing])
        found.player_rolls[standing], before = 0.0, -1.0
        while found.player_rolls[standing] - before > SETTLED_WITHIN:
            before = found.player_rolls[standing]
            found.bot_rolls[standing] = sum(
                max(shown.false, shown.made * found.player_rolls[claim]) for claim, shown in answers.items()
            )
            found.player_rolls[standing] = sum(
                chance * max(found.claim_value(standing, dice, claim) for claim in legal)
                for dice, chance in THROWS.items()
            )
    return found
