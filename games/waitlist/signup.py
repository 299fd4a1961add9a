"""Answers a typed address with one email. Anyone can type any address, so what a mailbox is sent is rationed."""

from datetime import timedelta

from django.db import transaction

from games.addresses import find_mailbox
from games.services.people import players
from games.waitlist.models import LINK_LIFE, Entry
from games.waitlist.replies import OFFER_TOPIC, RETURN_TOPIC
from notifications import languages, limits, outbox, timeline
from notifications.models import Channel, Consent, Contact
from notifications.models.contacts import mailbox_of, new_token
from notifications.wording import phrase, public_url

FOR_A_CLIENT = 20, timedelta(hours=1)
FOR_AN_ADDRESS = 1, timedelta(days=1)
FOR_A_CLOSED_ADDRESS = 1, timedelta(days=90)
FOR_A_MAILBOX = 5, timedelta(days=30)


def allow_client(client: str) -> bool:
    return limits.allow(f"notify client {client}", *FOR_A_CLIENT)


@transaction.atomic
def sign_up(address: str, *, to_sign_in: bool = False) -> None:
    """Returns nothing, so that no page can show what we know of the address.

    `to_sign_in` is for an address that asked for a sign-in link and is no player's. It never overrides an opt-out.
    """
    if players.is_banned(address):
        return
    if known := find_mailbox(address):
        address = known.address
    contact, _ = Contact.objects.select_for_update(no_key=True).get_or_create(channel=Channel.EMAIL, address=address)
    if (to_sign_in and not contact.is_reachable) or not _may_write(contact):
        transaction.set_rollback(True)
        return
    players.guess_language_of(contact, languages.active())
    entry = Entry.objects.of(contact)
    if entry.is_listed:
        outbox.notify(contact, _reminder(entry))
        return
    if entry.link_has_expired:
        entry.key = new_token()
    entry.link_sent_at = timeline.now()
    entry.save(update_fields=["key", "link_sent_at"])
    outbox.notify(contact, _confirmation(entry, to_sign_in=to_sign_in))


def _may_write(contact: Contact) -> bool:
    if contact.consent == Consent.GIVEN:
        is_due = limits.allow(f"notify address {contact.address}", *FOR_AN_ADDRESS)
    else:
        is_due = limits.allow(f"notify closed {contact.address}", *FOR_A_CLOSED_ADDRESS)
    return is_due and limits.allow(f"notify mailbox {mailbox_of(contact.address)}", *FOR_A_MAILBOX)


def _confirmation(entry: Entry, *, to_sign_in: bool) -> outbox.Notice:
    returning = entry.contact.consent != Consent.GIVEN
    link = public_url("waitlist-confirm", entry.key)
    body = phrase("waitlist.confirm", link=link, days=LINK_LIFE.days, returning=returning, to_sign_in=to_sign_in)
    return outbox.Notice(
        phrase("waitlist.confirm_subject"), body, RETURN_TOPIC if returning else OFFER_TOPIC, despite_opt_out=returning
    )


def _reminder(entry: Entry) -> outbox.Notice:
    return outbox.Notice(phrase("waitlist.again_subject"), phrase("waitlist.again", place=entry.place_to_tell))
