"""Deletes an account. Its seats stay, nameless, because the other players' games are made of them."""

from django.db import transaction

from games.accounts import channels, erasing, traces
from games.accounts.models import every_seat_of
from games.letters import Letters
from games.models import Player, Remark, Seat, Table
from games.services.people import names
from games.services.people.locks import lock_contacts
from games.services.sitting import Sitting
from games.services.tables import lobby
from notifications.models import OutboundMessage
from notifications.wording import phrase


def delete_account(player: Player) -> None:
    """Call it outside any transaction: it searches the stored messages, and must hold no lock while it does."""
    found = traces.find(player)  # Before they leave, because a lobby forgets a seat.
    _leave_every_table(player)  # Committed first: with a table locked, we could not wait for a sender to let go.
    erasing.erase(found)  # While the account is there, so that a deletion that breaks off can be asked for again.
    with transaction.atomic():
        _leave_every_table(player)  # In case they have just sat down again.
        player.refresh_from_db()  # Raises if it has just been joined to another, which we must not call deleted.
        contacts = player.contacts()
        for seat in every_seat_of(player):
            _anonymise(seat)
        player.delete()
        for contact in contacts:
            channels.forget(contact)
        channels.forget_aliases(found.addresses - {contact.address for contact in contacts})
    erasing.erase(found)  # What was written in the meantime.


@transaction.atomic
def _leave_every_table(player: Player) -> None:
    unsent = OutboundMessage.objects.filter(contact__in=lock_contacts(player), status__in=channels.UNSENT)
    list(unsent.select_for_update().order_by("id").values("pk"))
    # Finished tables too: past this, no sender is still wording a letter with their name.
    tables = Table.objects.filter(pk__in=every_seat_of(player).values("table"))
    list(tables.select_for_update(no_key=True).order_by("id").values("pk"))
    letters = Letters(player)
    for sitting in Sitting.lock_all_of(player):
        lobby.resign(sitting, sitting.seat_of(player), letters)
    letters.send()


def _anonymise(seat: Seat) -> None:
    Remark.objects.filter(speaker=seat).delete()
    taken = Seat.objects.filter(table_id=seat.table_id).exclude(pk=seat.pk).values_list("name", flat=True)
    name = names.unique(str(phrase("accounts.former_player")), taken)
    Seat.objects.filter(pk=seat.pk).update(
        player=None, name=name, watching=False, auto_call="", auto_roll="", away_until=None, held_by_bot=False
    )
