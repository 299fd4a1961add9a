import secrets

from django.db import models
from django.utils.crypto import salted_hmac

from games.models import Player, PlayerContact

CODE_DIGITS = 8


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def digest_of(secret: str) -> str:
    """Keyed, because anyone could try all eight-digit codes against a plain hash."""
    return salted_hmac("games.accounts", secret, algorithm="sha256").hexdigest()


class SignInLink(models.Model):
    digest = models.CharField(max_length=64, unique=True)
    sent_to = models.ForeignKey(PlayerContact, models.CASCADE, related_name="+")
    next_path = models.TextField(blank=True)
    expires_at = models.DateTimeField(db_index=True)
    used = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Sign-in link {self.pk}"


class ConnectCode(models.Model):
    """Whoever sends it to us joins this player's account."""

    digest = models.CharField(max_length=64, unique=True)
    player = models.OneToOneField(Player, models.CASCADE, related_name="+")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Connect code {self.pk}"
