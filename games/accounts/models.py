from django.db import models
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils.crypto import salted_hmac

from games.models import Player, PlayerContact, Seat, Table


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


class SecondSeat(models.Model):
    """Two accounts that played each other have been joined. A table gives a player one seat, and this is the other."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="second")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Second seat {self.pk}"


class KnownAs(models.Model):
    """A name that a player has had at a table. It outlasts a new name or a lost seat, so that deletion can find it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    table = models.ForeignKey(Table, models.CASCADE, related_name="+")
    name = models.CharField(max_length=32)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "table", "name"], name="one_record_a_name")]

    def __str__(self) -> str:
        return f"Name {self.pk}"


@receiver(post_save, sender=Seat)
def _note_name(instance: Seat, created: bool, raw: bool, update_fields: frozenset[str] | None, **_: object) -> None:
    if instance.player_id and not raw and (created or "name" in (update_fields or ())):
        record = KnownAs(player_id=instance.player_id, table_id=instance.table_id, name=instance.name)
        KnownAs.objects.bulk_create([record], ignore_conflicts=True)


def every_seat_of(player: Player) -> models.QuerySet[Seat]:
    seconds = SecondSeat.objects.filter(player=player).values("seat")
    return Seat.objects.filter(models.Q(player=player) | models.Q(pk__in=seconds)).order_by("table_id", "position")
