"""Opens and closes a contact's channel, and lets the correspondent know."""

from django.db import transaction

from notifications.correspondent import correspondent
from notifications.models import Consent, Contact


def withdraw(contact: Contact) -> bool:
    return _change(contact, Consent.WITHDRAWN, only_from=[Consent.GIVEN, Consent.DEAD])


def mark_dead(contact: Contact) -> bool:
    return _change(contact, Consent.DEAD, only_from=[Consent.GIVEN])


def restore(contact: Contact) -> bool:
    return _change(contact, Consent.GIVEN, only_from=[Consent.WITHDRAWN, Consent.DEAD])


@transaction.atomic
def _change(contact: Contact, consent: Consent, only_from: list[Consent]) -> bool:
    changed = Contact.objects.filter(pk=contact.pk, consent__in=only_from).update(consent=consent)
    if changed:
        contact.consent = consent
        correspondent().consent_changed(contact)
    return bool(changed)
