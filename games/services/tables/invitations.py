"""Emails a friend a seat. What the inviter is told never depends on what we know of the address."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction

from games.addresses import read_address
from games.letters import Letters
from games.models import Seat
from games.services.people import players
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import lobby
from notifications import limits, outbox
from notifications.models import Channel, Contact, Priority
from notifications.models.contacts import mailbox_of
from notifications.wording import phrase

FROM_A_PLAYER_A_DAY = 20
TO_AN_ADDRESS_A_DAY = 3
LONGER_THAN_ANY_LOBBY = timedelta(days=365)


def invite(sitting: Sitting, inviter: Seat, typed_address: str, letters: Letters) -> None:
    table = sitting.table
    if not table.is_lobby:
        raise Refused("invitations.no_lobby")
    if Channel.EMAIL not in settings.MIA_SENDERS:
        raise Refused("invitations.no_email", code=table.code)
    address = read_address(typed_address)
    if address is None:
        raise Refused("invitations.not_an_address")
    _use_allowances(inviter, address)
    contact, _ = Contact.objects.get_or_create(channel=Channel.EMAIL, address=address)
    if contact.is_reachable and _could_join(sitting, contact):
        name = inviter.name if inviter.person.name else ""  # A stand-in name would mean nothing to a friend.
        facts = {"inviter": name, "names": sitting.names, "url": table.url} | lobby.describe(sitting)
        subject, letter = phrase("invitations.subject", code=table.code), phrase("invitations.letter", **facts)
        outbox.notify(contact, outbox.Notice(subject, letter, table.topic), Priority.NEWS)
    lobby.keep_open(sitting)
    letters.answer_about(inviter).say("invitations.sent", address=address, code=table.code)


@transaction.atomic  # A refusal gives back whatever it had used.
def _use_allowances(inviter: Seat, address: str) -> None:
    table, day = inviter.table, timedelta(days=1)
    if not limits.allow(f"invite {address} to {table.pk}", 1, LONGER_THAN_ANY_LOBBY):
        raise Refused("invitations.already_invited", code=table.code)
    if not (
        limits.allow(f"invitations from {inviter.player_id}", FROM_A_PLAYER_A_DAY, day)
        and limits.allow(f"invitations to {mailbox_of(address)}", TO_AN_ADDRESS_A_DAY, day)
    ):
        raise Refused("invitations.too_many", code=table.code)


def _could_join(sitting: Sitting, contact: Contact) -> bool:
    owner = players.owner_of(contact)
    return owner is None or owner.pk not in [*sitting.table.barred, *(seat.player_id for seat in sitting.people)]
