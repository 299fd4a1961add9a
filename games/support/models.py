from django.db import models

from notifications.models import Contact


class Thread(models.Model):
    """It belongs to a phone or mailbox, so it follows that when accounts are joined, and goes when that is removed."""

    contact = models.OneToOneField(Contact, models.CASCADE, related_name="support_thread")
    waiting_since = models.DateTimeField(null=True, blank=True)  # For the operator.

    class Meta:
        verbose_name = "support thread"

    def __str__(self) -> str:
        return f"Support thread {self.pk}"


class Note(models.Model):
    """What a player wrote to the operator, or the operator to them."""

    thread = models.ForeignKey(Thread, models.CASCADE, related_name="notes")
    is_answer = models.BooleanField(default=False)
    words = models.TextField()
    at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Support note {self.pk}"
