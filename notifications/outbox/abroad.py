"""Tells a number outside the operator's countries that it can play by email. Each such text costs the operator."""

from datetime import timedelta

from django.conf import settings

from notifications import limits, outbox
from notifications.models import Channel, Consent, Contact
from notifications.wording import phrase


def point_to_email(contact: Contact) -> None:
    """Once for each number, and for only so many a day. The caller holds the contact's row."""
    most = settings.MIA_TELL_ABROAD_PER_DAY
    if not most or contact.told_abroad or contact.consent != Consent.GIVEN or Channel.EMAIL not in settings.MIA_SENDERS:
        return
    # Satellite and international premium numbers belong to no country, and cost the most.
    if contact.via.country_of(contact.address) and limits.allow("told abroad", most, timedelta(days=1)):
        contact.told_abroad = True
        contact.save(update_fields=["told_abroad"])
        words = phrase("abroad.play_by_email", address=settings.MIA_EMAIL_ADDRESS)
        outbox.notify(contact, outbox.Notice(phrase("welcome.subject"), words, despite_country=True))
