"""The waitlist by message: a YES that takes a place, and what to tell someone who has not been let in."""

from django.conf import settings

from games.models import Player
from games.waitlist import admission
from games.waitlist.models import Entry
from notifications import limits
from notifications.correspondent import Proof, Received
from notifications.models import Channel, Consent, Contact
from notifications.wording import Phrase, phrase

OFFER_TOPIC = "waitlist"  # Of mail to which YES takes a place.
RETURN_TOPIC = "waitlist:return"  # The same, of mail sent after an opt-out, which only a YES to this may undo.


def answers_an_offer(received: Received) -> bool:
    """Whether it replies to our offer of a place, which its sender has yet to take."""
    token, contact = received.token, received.contact
    # Confirmations from earlier releases have no topic.
    if received.proof is not Proof.PROVEN or token is None or token.topic not in (OFFER_TOPIC, RETURN_TOPIC, ""):
        return False
    entry = Entry.objects.filter(contact=contact).first()
    if entry is None:
        return token.topic == OFFER_TOPIC and contact.consent == Consent.GIVEN
    if contact.consent != Consent.GIVEN:
        return token.topic == RETURN_TOPIC and not entry.link_has_expired
    return not entry.is_listed


def accept(contact: Contact) -> None:
    limits.renew_unproven(contact)
    admission.confirm(Entry.objects.of(contact))


def place_of(contact: Contact, player: Player | None) -> Phrase:
    """Their place, by whichever of their mailboxes is furthest up, or else how to get one."""
    entry = Entry.objects.queue().filter(contact__owner__player=player).first() if player else None
    if entry:
        return phrase("waitlist.in_line", place=entry.place)
    if not contact.is_email:
        is_linked = player is not None and any(each.is_email for each in player.contacts())
        return phrase("waitlist.offer_by_text", has_email=Channel.EMAIL in settings.MIA_SENDERS, is_linked=is_linked)
    return phrase("waitlist.offer")
