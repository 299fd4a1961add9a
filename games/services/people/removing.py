"""Removes a player. Their seats stay, anonymised, because the other players' games refer to them."""

from games.models import Player, Remark, Seat
from games.models.accounts import every_seat_of
from games.services import hooks
from games.services.people import blocks, departures, names, stand_ins


def remove(player: Player) -> None:
    """The caller has already taken the player out of every game, and holds those tables' locks."""
    hooks.player_leaving.send(Player, player=player)
    kept = departures.seats_among_strangers(player)
    for seat in every_seat_of(player):
        name = _anonymise(seat)
        if seat.table_id in kept:
            kept[seat.table_id].shown_as = name
    departures.record(player, list(kept.values()))
    blocks.outlast(player, player.contacts(), is_deleted=True)
    player.delete()


def _anonymise(seat: Seat) -> str:
    Remark.objects.filter(speaker=seat).delete()
    taken = Seat.objects.filter(table_id=seat.table_id).exclude(pk=seat.pk).values_list("name", flat=True)
    name = names.unique(stand_ins.former(), taken)
    Seat.objects.filter(pk=seat.pk).update(
        player=None, name=name, watching=False, auto_call="", auto_roll="", away_until=None, held_by_bot=False
    )
    return name
