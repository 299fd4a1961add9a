"""Records that link a player to a table after they change their name, or after two accounts are joined."""

from django.db import models
from django.db.models.signals import post_save
from django.dispatch import receiver

from games.models.players import Player
from games.models.seats import Seat
from games.models.tables import Table


class SecondSeat(models.Model):
    """When two accounts that played each other are joined, only one seat can name the player. This is the other."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="second")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        db_table = "accounts_secondseat"

    def __str__(self) -> str:
        return f"Second seat {self.pk}"


class KnownAs(models.Model):
    """A name that a player has had at a table. It outlasts a new name or a lost seat, so that deletion can find it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    table = models.ForeignKey(Table, models.CASCADE, related_name="+")
    name = models.CharField(max_length=32)

    class Meta:
        db_table = "accounts_knownas"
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
