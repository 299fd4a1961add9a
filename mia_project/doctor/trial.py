"""A test message. It skips the outbox, so that the provider's answer is known at once, and keeps to the same rules."""

from django.conf import settings
from django.db import Error, transaction

from mia_project.doctor.findings import Finding, Grade, first_line
from notifications import outbox
from notifications.channels import registry
from notifications.correspondent import Draft
from notifications.models import Consent, Contact, Priority
from notifications.outbox import spending
from notifications.sending import Envelope, SendFailure, sender_for
from notifications.wording import phrase

TOPIC = "Test"


class _NotSent(Exception):
    pass


def send(address: str) -> Finding:
    try:
        channel, address = _read(address.strip())
        _check_allowed(channel, address)
        envelope = _seal(channel, address)
        spending.spend(registry.get(channel).cost(envelope.text))
        sender = sender_for(channel)
        sender.send(envelope)
    except _NotSent as obstacle:
        reason = str(obstacle)
    except spending.OverBudget:
        reason = "today's MIA_SEGMENTS_PER_DAY is spent."
    except SendFailure as failure:
        reason = f"the provider did not take it ({failure.code})."
    except Error as error:
        reason = f"consent is kept in the database, which failed: {first_line(error)}"
    else:
        taken = f"The provider took a message for {address}"
        if getattr(sender, "may_send_headers", True):
            return Finding(Grade.OK, TOPIC, f"{taken}. See that it arrives.")
        return Finding(Grade.WARNING, TOPIC, f"{taken}, but its plan allows no unsubscribe or threading headers.")
    return Finding(Grade.FAILED, TOPIC, f"Not sent: {reason}")


@transaction.atomic
def _seal(channel: str, address: str) -> Envelope:
    """As a game's message is sealed, since a provider may refuse its headers. The contact and token are not kept."""
    contact, _ = Contact.objects.get_or_create(channel=channel, address=address)
    draft = Draft([str(phrase("doctor.test_message"))], str(phrase("doctor.subject")), topic="doctor")
    envelope = outbox.addressed(contact, {}, Priority.NEWS).seal(draft)
    transaction.set_rollback(True)
    return envelope


def _read(typed: str) -> tuple[str, str]:
    for channel in registry.names():
        if address := registry.get(channel).read_address(typed):
            return channel, address
    raise _NotSent("give an email address, or a number with its country code, such as +12025550101.")


def _check_allowed(channel: str, address: str) -> None:
    if settings.MIA_DEMO or channel not in settings.MIA_SENDERS:
        raise _NotSent(f"no {registry.get(channel).label} provider is set.")
    contact = Contact.objects.filter(channel=channel, address=address).first()
    if contact is None:
        if reason := registry.get(channel).why_not_write_first():
            raise _NotSent(reason)
    elif contact.consent != Consent.GIVEN:
        raise _NotSent("that address has opted out or bounced. Send START from it first.")
    elif contact.barred_country:
        raise _NotSent(f"MIA_SMS_COUNTRIES leaves out its country ({contact.barred_country}).")
