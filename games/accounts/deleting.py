"""Deletes an account. Its seats stay, nameless, because the other players' games are made of them."""

from django.db import transaction

from games.accounts import channels
from games.accounts.models import every_seat_of
from games.letters import Post
from games.models import Player, Remark, Seat
from games.services import leaving, names
from games.services.sitting import Sitting
from notifications.models import Contact
from notifications.wording import phrase


@transaction.atomic
def delete_account(player: Player) -> None:
    # The inbox locks a contact before a table, so no message of theirs is in hand past this line.
    contacts = list(Contact.objects.filter(owner__player=player).select_for_update(of=["self"]).order_by("id"))
    post = Post(player)
    for sitting in Sitting.lock_all_of(player):
        leaving.resign(sitting, sitting.seat_of(player), post)
    post.send()
    for seat in every_seat_of(player):
        _anonymise(seat)
    player.delete()
    for contact in contacts:
        channels.forget(contact)


def _anonymise(seat: Seat) -> None:
    Remark.objects.filter(speaker=seat).delete()
    taken = Seat.objects.filter(table_id=seat.table_id).exclude(pk=seat.pk).values_list("name", flat=True)
    name = names.unique(str(phrase("accounts.former_player")), taken)
    Seat.objects.filter(pk=seat.pk).update(
        player=None, name=name, watching=False, auto_call="", auto_roll="", away_until=None, held_by_bot=False
    )
