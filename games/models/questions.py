from django.db import models

from games.models.seats import Seat
from notifications.models import Contact


class Question(models.Model):
    """The last thing that we asked of one phone or mailbox, which its OK carries out."""

    contact = models.OneToOneField(Contact, models.CASCADE, related_name="+")
    command = models.TextField()  # As a player would type it, in English.
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True, related_name="+")
    turn = models.PositiveIntegerField(null=True, blank=True)  # With `step`, when a move is good for.
    step = models.CharField(max_length=8, blank=True)
    asked_at = models.DateTimeField(db_index=True)
    is_unprompted = models.BooleanField(default=False, db_default=False)  # It answers no message of theirs.

    # Set when it is handed over to be sent.
    shown_at = models.DateTimeField(null=True, blank=True)
    outbox_id = models.BigIntegerField(null=True, blank=True)
    last_token_id = models.BigIntegerField(default=0)  # The contact's newest reply token before the question's own.

    def __str__(self) -> str:
        return f"Question {self.pk}"
