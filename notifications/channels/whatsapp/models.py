from django.db import models

from notifications.models import Contact


class Chat(models.Model):
    """What a contact's latest message told us. Its row is locked after any other."""

    contact = models.OneToOneField(Contact, models.CASCADE, primary_key=True, related_name="+")
    written_as = models.CharField(max_length=254)  # Their address as WhatsApp last gave it, which is where we answer.
    user_id = models.CharField(max_length=254, blank=True, db_index=True)  # It stays when they hide their number.
    opened_at = models.DateTimeField(null=True, blank=True)  # Null once WhatsApp has said that the window is closed.

    def __str__(self) -> str:
        return f"WhatsApp chat {self.pk}"


class Template(models.Model):
    """One that Twilio holds for us. An older wording stays in use until a newer one is approved."""

    kind = models.CharField(max_length=16)
    language = models.CharField(max_length=8)
    sid = models.CharField(max_length=34, unique=True)
    is_usable = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.kind} in {self.language}"
