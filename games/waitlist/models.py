from datetime import timedelta

from django.conf import settings
from django.db import models

from notifications import timeline
from notifications.models import Consent, Contact, OutboundMessage
from notifications.models.contacts import new_token

LINK_LIFE = timedelta(days=7)


class Stage(models.TextChoices):
    UNCONFIRMED = "unconfirmed"
    WAITING = "waiting"
    INVITED = "invited"
    SEATED = "seated"  # Let in without an invitation, as by a friend's table.
    UNSUBSCRIBED = "unsubscribed"
    BOUNCED = "bounced"


class Entries(models.QuerySet["Entry"]):
    def at(self, stage: Stage) -> "Entries":
        subscribed = self.filter(contact__consent=Consent.GIVEN)
        uninvited = subscribed.filter(confirmed_at__isnull=False, invited_at=None)
        is_let_in = models.Q(contact__owner__player__admitted=True)
        return {
            Stage.UNCONFIRMED: subscribed.filter(confirmed_at=None),
            Stage.WAITING: uninvited.exclude(is_let_in),
            Stage.SEATED: uninvited.filter(is_let_in),
            Stage.INVITED: subscribed.filter(invited_at__isnull=False),
            Stage.UNSUBSCRIBED: self.filter(contact__consent=Consent.WITHDRAWN),
            Stage.BOUNCED: self.filter(contact__consent=Consent.DEAD),
        }[stage]

    def of(self, contact: Contact) -> "Entry":
        """A new one is unconfirmed."""
        now = timeline.now()
        return self.get_or_create(contact=contact, defaults={"signed_up_at": now, "link_sent_at": now})[0]

    def queue(self) -> "Entries":
        return self.at(Stage.WAITING).order_by("confirmed_at", "pk")


class Entry(models.Model):
    """A mailbox that was typed into one of our forms, or that asked for a place by reply."""

    contact = models.OneToOneField(Contact, models.CASCADE, related_name="waitlist_entry")
    key = models.CharField(max_length=20, unique=True, default=new_token)
    signed_up_at = models.DateTimeField()
    link_sent_at = models.DateTimeField()
    confirmed_at = models.DateTimeField(null=True, blank=True, db_index=True)
    invited_at = models.DateTimeField(null=True, blank=True)

    objects = Entries.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.CheckConstraint(
                condition=models.Q(invited_at=None) | models.Q(confirmed_at__isnull=False),
                name="only_the_confirmed_are_invited",
            )
        ]

    def __str__(self) -> str:
        return str(self.contact)

    @property
    def stage(self) -> Stage:
        if self.contact.consent != Consent.GIVEN:
            return Stage.UNSUBSCRIBED if self.contact.consent == Consent.WITHDRAWN else Stage.BOUNCED
        if self.confirmed_at is None:
            return Stage.UNCONFIRMED
        if self.invited_at:
            return Stage.INVITED
        is_let_in = hasattr(self.contact, "owner") and self.contact.owner.player.admitted
        return Stage.SEATED if is_let_in else Stage.WAITING

    @property
    def is_listed(self) -> bool:
        return self.stage in (Stage.WAITING, Stage.INVITED, Stage.SEATED)

    @property
    def link_has_expired(self) -> bool:
        """By age, or by use: an old link must not undo an unsubscribe."""
        is_used = self.confirmed_at is not None and self.confirmed_at >= self.link_sent_at
        return is_used or timeline.now() >= self.link_sent_at + LINK_LIFE

    @property
    def place(self) -> int | None:
        """In the queue, counting from 1."""
        if self.stage is not Stage.WAITING:
            return None
        earlier = models.Q(confirmed_at__lt=self.confirmed_at)
        just_before = models.Q(confirmed_at=self.confirmed_at, pk__lt=self.pk)
        return Entry.objects.queue().filter(earlier | just_before).count() + 1

    @property
    def place_to_tell(self) -> int | None:
        """Once sign-up is open, whoever is still in the queue has nothing to wait for."""
        return None if settings.MIA_SIGNUP == "open" else self.place


class Audience(models.TextChoices):
    WAITING = "waiting", "The waiting"
    INVITED = "invited", "The invited"
    PLAYERS = "players", "All players, waiting or not"


class Announcement(models.Model):
    """One email from the operator to many people, or the invitation of everyone who is waiting."""

    class Status(models.TextChoices):
        DRAFT = "draft"
        FEEDING = "feeding"
        FED = "fed"  # Every copy is in the outbox, or has left it.
        STOPPED = "stopped"

    audience = models.CharField(max_length=8, choices=Audience)
    subject = models.CharField(max_length=150)
    text = models.TextField()  # Of an invitation, the note.
    digest = models.CharField(max_length=64, blank=True)  # Of those three. An invitation has none.
    is_invitation = models.BooleanField(default=False)

    status = models.CharField(max_length=8, choices=Status, default=Status.DRAFT)
    started_at = models.DateTimeField(null=True, blank=True)
    expected = models.PositiveIntegerField(default=0)  # The size of its audience when it started.
    fed = models.PositiveIntegerField(default=0)
    cursor = models.PositiveBigIntegerField(default=0)  # The last contact to have been given a copy.
    last_contact = models.PositiveBigIntegerField(default=0)  # The newest when it started.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["digest"], condition=~models.Q(digest=""), name="the_same_words_go_once")
        ]

    def __str__(self) -> str:
        return f"Announcement {self.pk}"


class Copy(models.Model):
    """Ties an outbox row to its announcement, even once the row's words are erased."""

    message = models.OneToOneField(OutboundMessage, models.CASCADE, primary_key=True, related_name="copy")
    announcement = models.ForeignKey(Announcement, models.CASCADE, related_name="copies")

    def __str__(self) -> str:
        return f"Copy {self.pk}"


class ImportMark(models.Model):
    """A mailbox that no further import may write to, because it was on an earlier list or has been erased."""

    fingerprint = models.CharField(max_length=64, unique=True)
    address = models.CharField(max_length=254, blank=True)  # Only until its confirmation is queued, like `source`.
    source = models.CharField(max_length=100, blank=True)

    class Meta:
        indexes = [models.Index(fields=["id"], name="imports_to_ask", condition=~models.Q(address=""))]

    def __str__(self) -> str:
        return f"Import mark {self.pk}"
