"""Deletes an account: the player, their channels, and what other people's messages hold of them."""

from django.db import transaction

from games.accounts import channels, erasing, traces
from games.leagues import membership
from games.letters import Letters
from games.models import Player, Table
from games.models.accounts import every_seat_of
from games.services.people import removing, stand_ins
from games.services.people.locks import lock_contacts
from games.services.sitting import Sitting
from games.services.tables import hosting, lobby
from notifications.models import OutboundMessage


def delete_account(player: Player) -> None:
    """Call it outside any transaction: it searches the stored messages, and must hold no lock while it does."""
    found = traces.find(player)  # Before they leave, because a lobby forgets a seat.
    _leave_every_table(player)  # Committed first: with a table locked, we could not wait for a sender to let go.
    erasing.erase(found)  # While the account is there, so that a deletion that breaks off can be asked for again.
    with transaction.atomic():
        _leave_every_table(player)  # In case they have just sat down again.
        player.refresh_from_db()  # Raises if it has just been joined to another, which we must not call deleted.
        contacts = player.contacts()
        membership.forget(player, stand_ins.former())
        removing.remove(player)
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
    hosting.step_down_everywhere(player, letters)
    letters.send()
