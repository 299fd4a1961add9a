"""Removes a player. Their seats stay, nameless, because the other players' games are made of them."""

from games.models import Player, Remark, Seat
from games.models.accounts import every_seat_of
from games.services.people import names
from notifications.wording import phrase


def remove(player: Player) -> None:
    """They have left every table, and the caller holds the tables' locks."""
    for seat in every_seat_of(player):
        _anonymise(seat)
    player.delete()


def _anonymise(seat: Seat) -> None:
    Remark.objects.filter(speaker=seat).delete()
    taken = Seat.objects.filter(table_id=seat.table_id).exclude(pk=seat.pk).values_list("name", flat=True)
    name = names.unique(str(phrase("accounts.former_player")), taken)
    Seat.objects.filter(pk=seat.pk).update(
        player=None, name=name, watching=False, auto_call="", auto_roll="", away_until=None, held_by_bot=False
    )
