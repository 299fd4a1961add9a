from django.db import models

from games.models import Player, Seat, Table
from games.ratings.scale import GAMES_TO_SETTLE, PRIOR, Estimate


class Rating(models.Model):
    """Made by a player's first rated game, or by their asking to be listed."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    mu = models.FloatField(default=PRIOR.mu)
    sigma = models.FloatField(default=PRIOR.sigma)
    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    slug = models.CharField(max_length=32, null=True, blank=True, unique=True)  # Of their public page, if they opt in.

    class Meta:
        indexes = [models.Index(fields=["-mu"], condition=models.Q(slug__isnull=False), name="listed_best_first")]

    def __str__(self) -> str:
        return f"Rating {self.pk}"

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.mu, self.sigma)

    @property
    def games_to_go(self) -> int:
        return max(GAMES_TO_SETTLE - self.games, 0)

    @property
    def points(self) -> int | None:
        """None until it has settled."""
        return None if self.games_to_go else self.estimate.points


class RatedGame(models.Model):
    """This game has been counted."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"Rated game {self.pk}"


class AssistedSeat(models.Model):
    """A seat in a matched game that its player left to a bot, even if they came back."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"Assisted seat {self.pk}"
