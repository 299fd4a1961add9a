"""A test message. It skips the outbox, so that the provider's answer is known at once, and keeps to the same rules."""

import phonenumbers
from django.conf import settings
from django.db import Error, transaction

from mia_project.doctor.configuration import is_email
from mia_project.doctor.findings import Finding, Grade, first_line
from notifications import outbox
from notifications.channels.email import envelopes
from notifications.channels.sms.segments import count_segments
from notifications.correspondent import Draft
from notifications.models import Channel, Consent, Contact, Priority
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
        spending.spend(count_segments(envelope.text) if channel == Channel.SMS else 0)
        sender = sender_for(channel.value)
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
def _seal(channel: Channel, address: str) -> Envelope:
    """As a game's message is sealed, since a provider may refuse its headers. The contact and token are not kept."""
    contact, _ = Contact.objects.get_or_create(channel=channel, address=address)
    draft = Draft([str(phrase("doctor.test_message"))], str(phrase("doctor.subject")), topic="doctor")
    envelope = envelopes.seal(outbox.addressed(contact, {}, Priority.NEWS), draft)
    transaction.set_rollback(True)
    return envelope


def _read(address: str) -> tuple[Channel, str]:
    if is_email(address):
        return Channel.EMAIL, address.lower()
    try:
        return Channel.SMS, phonenumbers.format_number(phonenumbers.parse(address), phonenumbers.PhoneNumberFormat.E164)
    except phonenumbers.NumberParseException:
        raise _NotSent("give an email address, or a number with its country code, such as +12025550101.") from None


def _check_allowed(channel: Channel, address: str) -> None:
    if settings.MIA_DEMO or channel not in settings.MIA_SENDERS:
        raise _NotSent(f"no {channel.label} provider is set.")
    contact = Contact.objects.filter(channel=channel, address=address).first()
    if contact is None:
        if channel == Channel.SMS:
            raise _NotSent(f"we text only numbers that have texted us. Text {settings.MIA_PHONE_NUMBER} from it first.")
    elif contact.consent != Consent.GIVEN:
        raise _NotSent("that address has opted out or bounced. Send START from it first.")
    elif contact.barred_country:
        raise _NotSent(f"MIA_SMS_COUNTRIES leaves out its country ({contact.barred_country}).")
