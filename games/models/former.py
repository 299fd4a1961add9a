"""What outlasts an account for a short while, so that deleting it escapes neither a report nor a silence."""

from django.db import models

from games.models.players import Player
from games.models.tables import Table


class FormerPlayer(models.Model):
    left_at = models.DateTimeField(db_index=True)
    silenced_until = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Former player {self.pk}"


class FormerAddress(models.Model):
    former = models.ForeignKey(FormerPlayer, models.CASCADE, related_name="addresses")
    fingerprint = models.CharField(max_length=64, db_index=True)
    successor = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")  # Who has it now.

    def __str__(self) -> str:
        return f"Former address {self.pk}"


class FormerSeat(models.Model):
    """Only at a table among strangers. Nobody is shown it, unless a report copies it."""

    former = models.ForeignKey(FormerPlayer, models.CASCADE, related_name="seats")
    table = models.ForeignKey(Table, models.CASCADE, related_name="+")
    name = models.CharField(max_length=32)  # Their last one there.
    names = models.JSONField(default=list)
    shown_as = models.CharField(max_length=32)  # Such as "Former player 2".
    remarks = models.JSONField(default=list)  # As `departures.said_by` copies them.

    def __str__(self) -> str:
        return f"Former seat {self.pk}"
