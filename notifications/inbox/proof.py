"""Works out who sent a message. An email's From can be forged, so in doubt we ask the address's owner."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet

from notifications import limits, outbox, timeline
from notifications.correspondent import Proof, Received
from notifications.models import Alias, Contact, InboundMessage, ReplyToken
from notifications.plumbing.prepared import Prepared
from notifications.plumbing.wakeups import wake_inbox
from notifications.wording import phrase

Status = InboundMessage.Status

QUESTION_TOPIC = "confirm:"
QUESTIONS_AN_HOUR = 3
ASK_ABOUT_AN_ALIAS_EVERY = timedelta(days=1)
HELD_FOR = timedelta(days=2)


@Prepared
def _locked_contact(channel: str, address: str) -> QuerySet[Contact]:
    return Contact.objects.select_for_update(no_key=True).filter(channel=channel, address=address)


def identify(message: InboundMessage) -> Received:
    """Also locks the contact, so that their messages are handled one at a time."""
    contacts = Contact.objects.select_for_update(no_key=True)
    if message.token and (token := ReplyToken.objects.filter(token=message.token).select_related("contact").first()):
        is_known = _writes_from(token.contact, message.sender)
        if is_known or not token.may_be_forwarded:
            proof = Proof.PROVEN if is_known else Proof.UNKNOWN_SENDER
            return Received(message, contacts.get(pk=token.contact_id), token, proof)
    contact = _locked_contact.first(message.channel, message.sender)
    if contact is None:
        contact, _ = contacts.get_or_create(channel=message.channel, address=message.sender)
    is_proven = contact.via.sender_is_proof or message.confirmed
    return Received(message, contact, _tapped(message, contact), Proof.PROVEN if is_proven else Proof.NO_TOKEN)


def _tapped(message: InboundMessage, contact: Contact) -> ReplyToken | None:
    """A button spells out its topic and turn. It need not prove its sender, so no row stands behind its token."""
    if not (message.token and contact.via.has_quick_replies):
        return None
    topic, _, turn = message.token.rpartition("/")
    return ReplyToken(token=message.token, contact=contact, topic=topic, turn=int(turn))


def _writes_from(contact: Contact, address: str) -> bool:
    return address == contact.address or contact.aliases.filter(address=address, confirmed=True).exists()


def hold(received: Received, summary: str, *, despite_opt_out: bool = False, warning: str = "") -> None:
    """Keep a message until its contact confirms it.

    `summary` says what it would do, and `warning` why that matters. Neither may hold the sender's own words, which
    could be a forger's.
    """
    message, contact = received.message, received.contact
    message.status, message.held_for = Status.HELD, contact
    if received.proof is Proof.UNKNOWN_SENDER:
        Alias.objects.get_or_create(contact=contact, address=message.sender)
        question = phrase("notices.is_this_you", sender=message.sender, summary=summary)
        may_ask = _may_ask_about_alias(contact, message.sender)
    else:
        question = phrase("notices.did_you_send", summary=summary, warning=warning)
        may_ask = limits.allow_unproven(contact, is_question=True)
    if may_ask:
        topic = f"{QUESTION_TOPIC}{message.pk}"
        notice = outbox.Notice(phrase("notices.question_subject"), question, topic, despite_opt_out)
        outbox.notify(contact, notice, in_reply_to=message.header_id)


@transaction.atomic
def _may_ask_about_alias(contact: Contact, alias: str) -> bool:
    if not limits.allow(f"alias {contact.pk} {alias}", 1, ASK_ABOUT_AN_ALIAS_EVERY):
        return False
    if limits.allow(f"question {contact.pk}", QUESTIONS_AN_HOUR, timedelta(hours=1)):
        return True
    # The hourly limit stopped the question. Undo the daily count above, so that we can still ask later today.
    transaction.set_rollback(True)
    return False


def questioned(received: Received) -> InboundMessage | None:
    """The held message, if this one replies to our question about it.

    The question went only to the known address, so its token is proof even from the alias in question.
    """
    if received.token is None or not received.token.topic.startswith(QUESTION_TOPIC):
        return None
    held = received.contact.held_messages.filter(status=Status.HELD)
    message = held.filter(pk=received.token.topic.removeprefix(QUESTION_TOPIC)).first()
    if message and (received.proof is Proof.PROVEN or received.message.sender == message.sender):
        return message
    return None


def confirm(contact: Contact, message: InboundMessage) -> None:
    """Release the message. A YES to a new alias releases all that it has sent, and vouches for the address alone."""
    held = contact.held_messages.filter(status=Status.HELD)
    is_new_alias = contact.aliases.filter(address=message.sender, confirmed=False).update(confirmed=True)
    released = list(held.filter(sender=message.sender).values_list("pk", flat=True)) if is_new_alias else [message.pk]
    held.filter(pk__in=released).update(status=Status.PENDING, confirmed=not is_new_alias)
    for message_id in released:
        wake_inbox(message_id)


def disown(contact: Contact, message: InboundMessage) -> None:
    contact.held_messages.filter(status=Status.HELD, sender=message.sender).update(status=Status.DONE)


def expire_held() -> None:
    InboundMessage.objects.filter(status=Status.HELD, received_at__lt=timeline.now() - HELD_FOR).update(
        status=Status.DONE
    )
