from django.db import models

from games.models.players import Player


class Block(models.Model):
    """Keeps two people apart. It names a player, or else an address that a blocked player has given up."""

    blocker = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="+")
    fingerprint = models.CharField(max_length=64, blank=True, db_index=True)
    name = models.CharField(max_length=32)  # As the blocker knew them, so that the list gives away no later name.
    created_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block_a_pair"),
            models.CheckConstraint(
                condition=models.Q(blocked__isnull=False) ^ ~models.Q(fingerprint=""), name="block_names_one_thing"
            ),
        ]

    def __str__(self) -> str:
        return f"Block {self.pk}"
