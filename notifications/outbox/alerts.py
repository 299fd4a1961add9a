"""Tells the operator, in the log and by email, and at most once an hour for each trouble."""

import logging
from datetime import timedelta

from django.conf import settings

from notifications import limits, outbox, timeline
from notifications.models import Alert, Channel, Contact
from notifications.wording import phrase

log = logging.getLogger(__name__)


def raise_alert(cause: str, detail: str = "") -> None:
    """`cause` names a macro in `templates/messages/alerts.txt`."""
    if not limits.allow(f"alert {cause} {detail}", 1, timedelta(hours=1)):
        return
    Alert.objects.create(cause=cause, detail=detail[:200], raised_at=timeline.now())
    words = phrase(f"alerts.{cause}", detail=detail)
    log.error("%s", words)
    if settings.MIA_OPERATOR_EMAIL and Channel.EMAIL in settings.MIA_SENDERS:
        operator, _ = Contact.objects.get_or_create(channel=Channel.EMAIL, address=settings.MIA_OPERATOR_EMAIL.lower())
        outbox.notify(operator, outbox.Notice(phrase("alerts.subject"), words))
