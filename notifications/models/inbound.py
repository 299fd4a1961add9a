from django.db import models

from notifications.channels import registry
from notifications.models.contacts import Contact


class Outcome(models.TextChoices):
    """What became of a message when it was first read."""

    PLAYED = "played", "Played: a move or a command"
    ASKED_BACK = "asked_back", "Asked back"
    NOT_UNDERSTOOD = "not_understood", "Not understood"
    REFUSED = "refused", "Understood, but refused"
    ANSWERED = "answered", "A question or a remark, answered"
    OTHER = "", "Other, such as an opt-out or a flood"


class InboundMessage(models.Model):
    class Status(models.TextChoices):
        PENDING = "pending"
        HELD = "held", "Held until its sender is confirmed"
        DONE = "done"
        SET_ASIDE = "set_aside"

    class Obstacle(models.TextChoices):
        """Why a mail's words could not be read."""

        SEALED = "sealed", "Encrypted, or signed in a form that hides the text"
        WINMAIL = "winmail", "Packed into Outlook's winmail.dat"
        DAMAGED = "damaged", "Too malformed to open"

    channel = models.CharField(max_length=8, choices=registry.choices)
    provider_id = models.CharField(max_length=255)
    sender = models.CharField(max_length=254)
    text = models.TextField(blank=True)  # Of an email, only the fresh lines.
    subject = models.CharField(max_length=255, blank=True)
    token = models.CharField(max_length=64, blank=True)
    header_id = models.CharField(max_length=255, blank=True)  # An email's Message-ID, for threading.
    obstacle = models.CharField(max_length=8, choices=Obstacle, blank=True, default="")
    opts_in = models.BooleanField(default=False)  # The provider took it for an opt-in keyword.
    received_at = models.DateTimeField()

    status = models.CharField(max_length=12, choices=Status, default=Status.PENDING)
    held_for = models.ForeignKey(Contact, models.CASCADE, null=True, blank=True, related_name="held_messages")
    confirmed = models.BooleanField(default=False)
    failures = models.PositiveSmallIntegerField(default=0)
    error = models.CharField(max_length=100, blank=True)
    purged = models.BooleanField(default=False)  # Its text and subject are erased.

    segments = models.PositiveSmallIntegerField(default=0, db_default=0)
    outcome = models.CharField(max_length=16, choices=Outcome, blank=True, default="", db_default="")
    counted = models.BooleanField(default=False, db_default=False)  # It is in the operator's monthly figures.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["provider_id", "channel"], name="a_repeat_is_one_message")]
        indexes = [
            models.Index(fields=["status", "sender"], name="inbox_by_sender"),
            models.Index(fields=["status", "received_at"], name="inbox_to_purge", condition=models.Q(purged=False)),
            models.Index(fields=["id"], name="inbox_to_count", condition=models.Q(counted=False)),
        ]

    def __str__(self) -> str:
        return f"Inbound {self.get_channel_display()} {self.pk}"


class SetAsideMessage(InboundMessage):
    """The name under which the admin lists them."""

    class Meta:
        proxy = True
        verbose_name = "set-aside message"
