from django.conf import settings
from django.db import models

from notifications.channels import registry
from notifications.channels.sms.segments import count_segments
from notifications.channels.whatsapp import setup as whatsapp
from notifications.models import Channel

PHONE_ZONE = "America/New_York"  # Where the simulated numbers' area code is.


class Device(models.Model):
    """A simulated phone or mailbox."""

    channel = models.CharField(max_length=8, choices=registry.choices)
    address = models.CharField(max_length=254)
    owner = models.CharField(max_length=16, blank=True)  # Blank when a message to a new address made the device.

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["address", "channel"], name="one_device_an_address")]

    def __str__(self) -> str:
        kind = "WhatsApp" if self.is_whatsapp else "phone" if self.is_phone else "mailbox"
        return f"{self.owner}'s {kind}" if self.owner else f"A guest's {kind}"

    @property
    def is_phone(self) -> bool:
        return self.channel == Channel.SMS or self.is_whatsapp

    @property
    def is_whatsapp(self) -> bool:
        return self.channel == whatsapp.NAME

    @property
    def written_address(self) -> str:
        via = registry.get(self.channel)
        return via.write_address(self.address).removeprefix(via.address_prefix)

    @property
    def latest_to_answer(self) -> "Message | None":
        """An email whose replies go to the public address is for forwarding, so a player would pass over it."""
        received = self.messages.filter(typed=False).defer("html")
        return (received if self.is_phone else received.exclude(reply_to=settings.MIA_EMAIL_ADDRESS)).last()

    @property
    def zone(self) -> str:
        return PHONE_ZONE if self.is_phone else settings.MIA_TIME_ZONE


class Message(models.Model):
    """What a device was sent, or what its owner typed."""

    device = models.ForeignKey(Device, models.CASCADE, related_name="messages")
    typed = models.BooleanField(default=False)
    at = models.DateTimeField()
    text = models.TextField()
    subject = models.TextField(blank=True)
    html = models.TextField(blank=True)
    reply_to = models.CharField(max_length=254, blank=True)
    headers = models.JSONField(default=dict, blank=True)
    buttons = models.JSONField(default=list, db_default=[], blank=True)  # A title and an id for each.
    is_knock = models.BooleanField(default=False, db_default=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Simulated message {self.pk}"

    @property
    def segments(self) -> int:
        return count_segments(self.text)

    @property
    def body(self) -> str:
        """The text without an email's signature."""
        return self.text.partition("\n-- \n")[0].strip()

    @property
    def reply_token(self) -> str:
        is_public = self.reply_to == settings.MIA_EMAIL_ADDRESS
        return "" if is_public else self.reply_to.rpartition("@")[0].rpartition("+")[2]
