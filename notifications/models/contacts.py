import base64
import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from notifications.channels import registry
from notifications.channels.base import BaseChannel


def new_token() -> str:
    """100 random bits, short and in lower case because some mail servers fold the local part."""
    return base64.b32encode(secrets.token_bytes(13)).decode().lower()[:20]


class Channel(models.TextChoices):
    """Names for code that is about one of these two. The list of all channels is `channels/registry.py`."""

    SMS = "sms", "text"
    EMAIL = "email", "email"


class Consent(models.TextChoices):
    GIVEN = "given"
    WITHDRAWN = "withdrawn"
    DEAD = "dead", "Dead address"


class Contact(models.Model):
    """One address on one channel, such as a phone or a mailbox."""

    channel = models.CharField(max_length=8, choices=registry.choices)
    address = models.CharField(max_length=254)
    consent = models.CharField(max_length=12, choices=Consent, default=Consent.GIVEN)
    unsubscribe_key = models.CharField(max_length=20, unique=True, default=new_token)
    created_at = models.DateTimeField(default=timezone.now)
    language = models.CharField(max_length=8, blank=True, default="", db_default="")  # Until it is a player's.

    heard_at = models.DateTimeField(null=True, blank=True)  # The latest sign that its owner is there.
    burst_started_at = models.DateTimeField(null=True, blank=True)
    burst_size = models.PositiveIntegerField(default=0)
    day_started_at = models.DateTimeField(null=True, blank=True)
    day_size = models.PositiveIntegerField(default=0)
    last_hint_at = models.DateTimeField(null=True, blank=True)
    hints_in_a_row = models.PositiveSmallIntegerField(default=0)
    told_abroad = models.BooleanField(default=False, db_default=False)  # That we do not text its country.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["address", "channel"], name="one_contact_an_address")]

    def __str__(self) -> str:
        return (self.via.address_prefix if self.channel in registry.names() else "") + masked(self.address)

    @property
    def via(self) -> BaseChannel:
        return registry.get(self.channel)

    @property
    def is_email(self) -> bool:
        """For features that only email has, such as the waitlist. Anything else asks `via`."""
        return self.channel == Channel.EMAIL

    @property
    def by_text(self) -> bool:
        """Kept for other programs. Ours asks `via`."""
        return self.channel == Channel.SMS

    @property
    def is_reachable(self) -> bool:
        return self.consent == Consent.GIVEN and self.channel in settings.MIA_SENDERS and not self.barred_country

    @property
    def barred_country(self) -> str:
        """The phone's country, if it is not one that the operator pays to text."""
        return self.via.barred_country(self.address)


class Alias(models.Model):
    """Another address that a mailbox's owner writes from."""

    contact = models.ForeignKey(Contact, models.CASCADE, related_name="aliases")
    address = models.CharField(max_length=254)
    confirmed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["contact", "address"], name="one_alias_an_address")]

    def __str__(self) -> str:
        return masked(self.address)


class ReplyToken(models.Model):
    """Is part of an email's reply address, and tells us which email a reply answers."""

    token = models.CharField(max_length=20, unique=True, default=new_token)
    contact = models.ForeignKey(Contact, models.CASCADE, related_name="reply_tokens")
    topic = models.CharField(max_length=64, blank=True)
    turn = models.PositiveIntegerField(null=True, blank=True)
    other_turns = models.JSONField(null=True, blank=True)  # By topic: further turns that a reply may answer.
    may_be_forwarded = models.BooleanField(default=False)  # A stranger who replies to it then speaks for themselves.

    def __str__(self) -> str:
        return f"Reply token {self.pk}"


def masked(address: str) -> str:
    """Enough of an address for its owner to know it, and too little for anyone else to use."""
    local, at, domain = address.partition("@")
    return f"{local[:1]}***@{domain}" if at else f"***{address[-4:]}"


def mailbox_of(address: str) -> str:
    """The address without its +tag and its dots, with which one mailbox could pass for many."""
    local, _, domain = address.rpartition("@")
    return f"{local.partition('+')[0].replace('.', '')}@{domain}"
