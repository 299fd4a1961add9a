"""The arithmetic of ratings: openskill's Plackett-Luce model, with its default constants."""

from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce

GAMES_TO_SETTLE = 15
POINTS_TO_A_MU = 40  # So that a newcomer's 25 reads as 1000.

_model = PlackettLuce()


@dataclass(frozen=True)
class Estimate:
    """A player's likeliest skill, and how far off that may be."""

    mu: float
    sigma: float

    @property
    def points(self) -> int:
        return round(self.mu * POINTS_TO_A_MU)


PRIOR = Estimate(_model.mu, _model.sigma)


def after_game(estimates: Sequence[Estimate], places: Sequence[int]) -> list[Estimate]:
    """Both lists are by seat. 1 is the winner's place, and equal places are a draw."""
    teams = [[_model.rating(each.mu, each.sigma)] for each in estimates]
    return [Estimate(rating.mu, rating.sigma) for [rating] in _model.rate(teams, ranks=list(places))]
