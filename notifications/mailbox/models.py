from django.db import models


class Bookmark(models.Model):
    """How far one folder has been read. Flags cannot say that, because the owner's mail program sets them too."""

    folder_key = models.CharField(max_length=64, unique=True)
    not_before = models.DateTimeField()  # Mail that arrived earlier is never opened.
    uid_validity = models.BigIntegerField(null=True, blank=True)
    last_uid = models.BigIntegerField(default=0)
    stumbles = models.PositiveSmallIntegerField(default=0)  # Failures to read the mail after `last_uid`.
    lost_reply_at = models.DateTimeField(null=True, blank=True)  # When we last gave up on reading a player's mail.

    read_until = models.DateTimeField(null=True, blank=True)  # When the last fetch that left nothing unread began.
    failures = models.PositiveIntegerField(default=0)  # Fetches in a row.
    free_at = models.DateTimeField()  # When a lease or a back-off ends.
    fetches = models.BigIntegerField(default=0)  # Fences the lease.

    def __str__(self) -> str:
        return f"Bookmark {self.pk}"
