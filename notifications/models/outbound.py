from datetime import datetime, timedelta

from django.db import models

from notifications.channels import registry
from notifications.models.contacts import Contact
from notifications.sending import Addressee, Draft, Envelope

ANSWERS_ARE_AWAITED_FOR = timedelta(minutes=30)
IS_UNCOUNTED = models.Q(accepted_at__isnull=False, sends_counted__lte=models.F("resends"))


class Priority(models.IntegerChoices):
    ANSWER = 0
    NEWS = 1
    REMINDER = 2
    BULK = 3  # One of many that the operator sent at once.


class OutboundMessage(models.Model):
    """What we mean to tell someone. It is put into words at each attempt to send it."""

    class Status(models.TextChoices):
        READY = "ready"
        POSTPONED = "postponed"
        SENDING = "sending"
        RETRYING = "retrying"
        ACCEPTED = "accepted"
        SENT = "sent"
        DELIVERED = "delivered"
        FAILED = "failed"
        STALE = "stale"

    TAKEN = (Status.ACCEPTED, Status.SENT, Status.DELIVERED)  # By the provider, with no failure reported since.

    contact = models.ForeignKey(Contact, models.CASCADE, related_name="outbox", db_index=False)
    channel = models.CharField(max_length=8, choices=registry.choices)
    priority = models.PositiveSmallIntegerField(choices=Priority)
    intent = models.JSONField()
    is_notice = models.BooleanField(default=False)  # Its intent is a `Notice`, which needs no correspondent.
    in_reply_to = models.CharField(max_length=255, blank=True)
    created_at = models.DateTimeField()

    status = models.CharField(max_length=12, choices=Status, default=Status.READY)
    due_at = models.DateTimeField(null=True, blank=True)  # When a postponement, lease or back-off ends.
    attempts = models.PositiveIntegerField(default=0)  # A worker whose attempt is not the latest saves nothing.
    spare_tries = models.PositiveSmallIntegerField(default=0)  # Retries spent on a phone that is off, or the like.
    error = models.CharField(max_length=100, blank=True)

    body = models.TextField(blank=True)
    segments = models.PositiveSmallIntegerField(default=0)
    receipt = models.JSONField(default=dict, blank=True)
    provider_id = models.CharField(max_length=255, blank=True)
    accepted_at = models.DateTimeField(null=True, blank=True)
    purged = models.BooleanField(default=False)  # Its intent and body are erased, so it cannot be sent again.
    resends = models.PositiveSmallIntegerField(default=0, db_default=0)  # A provider took it again, and charged again.
    sends_counted = models.PositiveSmallIntegerField(default=0, db_default=0)  # In the operator's monthly figures.

    class Meta:
        indexes = [
            models.Index(fields=["status", "channel", "priority", "id"], name="outbox_queue"),
            models.Index(fields=["due_at"], name="outbox_due", condition=models.Q(due_at__isnull=False)),
            models.Index(fields=["contact", "status"], name="outbox_by_contact"),
            models.Index(fields=["provider_id"], name="outbox_by_provider_id"),
            models.Index(fields=["status", "created_at"], name="outbox_to_purge", condition=models.Q(purged=False)),
            models.Index(fields=["id"], name="outbox_to_count", condition=IS_UNCOUNTED),
        ]

    def __str__(self) -> str:
        return f"Outbound {self.get_channel_display()} {self.pk}"

    def seal(self, draft: Draft) -> Envelope:
        contact, is_answer = self.contact, self.priority == Priority.ANSWER
        to = Addressee(self.channel, contact.address, contact.pk, contact.unsubscribe_key, is_answer, self.in_reply_to)
        return contact.via.seal(draft, to)

    def is_awaited(self, now: datetime) -> bool:
        """Whether its reader asked for it, and so lately that they will still be up."""
        return self.priority == Priority.ANSWER and now - self.created_at < ANSWERS_ARE_AWAITED_FOR


class FailedMessage(OutboundMessage):
    """The name under which the admin lists them."""

    class Meta:
        proxy = True


class EarlyReport(models.Model):
    """A delivery report that overtook the provider's answer to the send itself."""

    channel = models.CharField(max_length=8, choices=registry.choices)
    provider_id = models.CharField(max_length=255)
    outcome = models.CharField(max_length=16)
    code = models.CharField(max_length=100, blank=True)
    received_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Early report {self.pk}"
