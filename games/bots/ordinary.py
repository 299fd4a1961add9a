"""How an ordinary player claims: a guess, for wherever a bot needs a picture of people."""

from functools import cache

from games.bots.strategy import Mix, Showing, normalised, showings
from games.engine.ranks import RANKS, Rank
from games.engine.rules import HouseRules

BLUFF_FALLOFF = 0.7  # Each step up the ladder is this much as likely a bluff as the one below.
WHIM = 0.15  # The share of claims that are picked with no regard to the dice.


def claim(rules: HouseRules, standing: Rank | None, dice: Rank) -> Mix:
    """The truth if it is legal, and otherwise a bluff, more often small than large."""
    legal = rules.legal_claims(standing)
    if dice in legal:
        return {dice: 1.0}
    return normalised({bluff: BLUFF_FALLOFF**step for step, bluff in enumerate(legal)})


@cache
def seen(rules: HouseRules, standing: Rank | None) -> dict[Rank, Showing]:
    """What each legal claim means from such a player, who now and then says anything at all."""
    legal = rules.legal_claims(standing)
    mixes = {}
    for dice in RANKS:
        meant = claim(rules, standing, dice)
        mixes[dice] = {each: (1 - WHIM) * meant.get(each, 0) + WHIM / len(legal) for each in legal}
    return showings(rules, mixes)
