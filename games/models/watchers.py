from django.db import models

from games.models.players import Player
from games.models.tables import Table


class Watcher(models.Model):
    """Someone who looks on at a table, having no seat or being out. Asking for a seat makes them one."""

    class Request(models.TextChoices):
        OPEN = "open"
        REFUSED = "refused"

    table = models.ForeignKey(Table, models.CASCADE, related_name="watchers", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="watched")

    line_due_at = models.DateTimeField(null=True, blank=True)  # None once they have stopped the daily line.
    told_through = models.PositiveIntegerField(default=0)  # The last event that a line has covered.

    request = models.CharField(max_length=8, blank=True, choices=Request)
    asked_at = models.DateTimeField(null=True, blank=True)
    name = models.CharField(max_length=32, blank=True)  # As the host was told it, and unlike any other at the table.
    typed_name = models.CharField(max_length=32, blank=True)  # What followed JOIN.
    question_id = models.BigIntegerField(null=True, blank=True)  # The `Question` that puts the request to the host.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "player"], name="one_watcher_a_player")]

    def __str__(self) -> str:
        return f"Watcher {self.pk}"

    @property
    def is_watching(self) -> bool:
        return self.line_due_at is not None
