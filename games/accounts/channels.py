"""A player's phones and mailboxes: which one we write to, and forgetting one."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from games.accounts.models import ConnectCode
from games.models import Player
from games.services.people import blocks, players
from games.services.refused import Refused
from games.waitlist import importing
from notifications.models import Consent, Contact, InboundMessage, OutboundMessage
from notifications.plumbing.wakeups import wake_outbox

Status = OutboundMessage.Status
UNSENT = (Status.READY, Status.POSTPONED, Status.SENDING, Status.RETRYING)


def prefer(player: Player, contact: Contact) -> None:
    if not contact.is_reachable:
        raise Refused("accounts.unreachable", contact=str(contact))
    players.prefer(player, contact)


def remove(player: Player, contact: Contact) -> None:
    other = player.other_contact(besides=[contact.pk])
    if other is None:
        raise Refused("accounts.last_channel")
    if player.preferred_contact == contact:
        players.prefer(player, other)
    # A table may be waiting on one of these.
    unsent = contact.outbox.filter(status__in=UNSENT, is_notice=False)
    heir = player.preferred_contact
    if unsent.update(contact=heir, channel=heir.channel, status=Status.READY, due_at=None, in_reply_to=""):
        wake_outbox(heir.channel)
    ConnectCode.objects.filter(player=player).delete()  # Or whoever holds that phone could join again.
    blocks.outlast(player, [contact], is_deleted=False)
    forget(contact)


def forget(contact: Contact) -> None:
    """With all its messages. Of one that opted out we keep the bare address, or an invitation could reach it again."""
    _delete(written_by(contact))
    importing.never_import([contact.address])
    Contact.objects.filter(pk=contact.pk).delete()
    if contact.consent != Consent.GIVEN:
        Contact.objects.create(channel=contact.channel, address=contact.address, consent=contact.consent)


def forget_aliases(addresses: set[str]) -> None:
    """With the mail that came from them unprompted, and any contact that such mail or an invitation made.

    Anyone can claim an address as their alias, so one that has an account or a place on the waitlist is left alone.
    """
    importing.never_import(addresses)
    contacts = Contact.objects.filter(address__in=addresses)
    for contact in contacts.filter(owner=None, waitlist_entry=None):
        forget(contact)
    _delete(sent_from(addresses - set(contacts.filter(consent=Consent.GIVEN).values_list("address", flat=True))))


def written_by(contact: Contact) -> QuerySet[InboundMessage]:
    """An alias may be another account's address too, so of its mail only the replies to this contact count."""
    through_alias = Q(token__in=contact.reply_tokens.values("token"))
    theirs = sent_from([contact.address, *contact.aliases.values_list("address", flat=True)])
    return theirs.filter(Q(channel=contact.channel, sender=contact.address) | through_alias)


def sent_from(addresses: Collection[str]) -> QuerySet[InboundMessage]:
    # Naming every status lets the database use `inbox_by_sender`, and not read the whole inbox.
    return InboundMessage.objects.filter(status__in=InboundMessage.Status.values, sender__in=addresses)


def _delete(messages: QuerySet[InboundMessage]) -> None:
    # A worker that holds one is waiting for this contact. It will read the message as a newcomer's.
    not_in_hand = messages.select_for_update(skip_locked=True)
    InboundMessage.objects.filter(pk__in=not_in_hand.values("pk")).delete()
