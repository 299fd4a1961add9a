"""Opens and closes a contact's channel, and lets the correspondent know."""

from django.db import transaction
from django.db.models import QuerySet

from notifications.correspondent import correspondent
from notifications.models import Consent, Contact, OutboundMessage
from notifications.sending import Verdict


def withdraw(contact: Contact) -> bool:
    return _change(contact, Consent.WITHDRAWN, only_from=[Consent.GIVEN, Consent.DEAD])


def mark_dead(contact: Contact) -> bool:
    return _change(contact, Consent.DEAD, only_from=[Consent.GIVEN])


def restore(contact: Contact) -> bool:
    return _change(contact, Consent.GIVEN, only_from=[Consent.WITHDRAWN, Consent.DEAD])


def apply_verdict(contact: Contact, verdict: Verdict) -> None:
    """Close the channel, if that is what a provider's verdict means."""
    if verdict is Verdict.OPTED_OUT:
        withdraw(contact)
    elif verdict is Verdict.GONE:
        mark_dead(contact)


def lock_recipient(messages: QuerySet[OutboundMessage]) -> bool:
    """For before a message is locked to hear a verdict on it: contacts are locked first. False if there is none."""
    recipients = Contact.objects.filter(pk__in=messages.values("contact"))
    return bool(recipients.select_for_update(no_key=True).values("pk"))


@transaction.atomic
def _change(contact: Contact, consent: Consent, only_from: list[Consent]) -> bool:
    changed = Contact.objects.filter(pk=contact.pk, consent__in=only_from).update(consent=consent)
    if changed:
        contact.consent = consent
        correspondent().consent_changed(contact)
    return bool(changed)
