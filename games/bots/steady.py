"""Plays the odds: calls when a claim is likelier false than its own roll is to beat it."""

from collections.abc import Iterable
from random import Random

from games.engine.moves import Call, Claim, Play, Roll
from games.engine.ranks import RANKS, Rank
from games.engine.state import Step
from games.engine.view import View


def choose(view: View, chance: Random) -> Play:
    if view.step is Step.CLAIM:
        assert view.dice is not None
        return Claim(chance.choice(view.legal_claims[:3]) if view.must_bluff else view.dice)
    assert view.claim is not None
    true = _odds(rank for rank in RANKS if view.rules.stands(view.claim, rank))
    beatable = _odds(view.legal_claims)
    return Call() if chance.random() < (1 - true) ** 2 * (1 - beatable) else Roll()


def _odds(ranks: Iterable[Rank]) -> float:
    return sum(rank.ways for rank in ranks) / 36
