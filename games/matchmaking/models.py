from datetime import datetime, timedelta

from django.db import models

from games.matchmaking.pairing import ready_until
from games.models import Player
from notifications import timeline

KEPT_FOR = timedelta(days=7)


class Wait(models.Model):
    """One player's place in the pool. It changes only while their contacts are locked."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="+")
    since = models.DateTimeField(db_index=True)
    ready_at = models.DateTimeField(db_index=True)  # Their last PLAY, or OK. The week runs from here.
    asked_at = models.DateTimeField(null=True, blank=True)  # When we last asked for an OK.
    unanswered = models.PositiveSmallIntegerField(default=0)  # Times asked since `ready_at`.
    reliability = models.FloatField(default=1)

    def __str__(self) -> str:
        return f"Wait {self.pk}"

    @property
    def is_ready(self) -> bool:
        return timeline.now() <= ready_until(self.ready_at, self.asked_at)

    @property
    def lapses_at(self) -> datetime:
        return self.ready_at + KEPT_FOR
