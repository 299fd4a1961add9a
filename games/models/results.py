from django.db import models

from games.models.seats import Seat


class Result(models.Model):
    """How a seat did in a game that somebody won. It is kept so that a player's record needs no replay."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="result")
    place = models.PositiveSmallIntegerField()  # 1 is the winner. Others may share one: see `Recap.places`.

    # The fields of the engine's `Tally`.
    claims = models.PositiveIntegerField()
    bluffs = models.PositiveIntegerField()
    bluffs_through = models.PositiveIntegerField()
    bluffs_caught = models.PositiveIntegerField()
    right_calls = models.PositiveIntegerField()
    wrong_calls = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"Place {self.place}"

    @property
    def is_win(self) -> bool:
        return self.place == 1
