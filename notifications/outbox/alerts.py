"""Tells the operator, in the log and by email, and at most once an hour for each trouble."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Max
from django.db.models.functions import Coalesce

from notifications import limits, outbox, timeline
from notifications.models import Alert, Channel, Contact
from notifications.wording import phrase

log = logging.getLogger(__name__)

QUIET_FOR = timedelta(hours=1)
OPEN_FOR = timedelta(days=7)
LAST_SEEN = Coalesce("repeated_at", "raised_at")


@dataclass(frozen=True)
class OpenAlert:
    cause: str
    detail: str
    last_seen: datetime

    @property
    def words(self) -> str:
        return str(phrase(f"alerts.{self.cause}", detail=self.detail))


def raise_alert(cause: str, detail: str = "") -> None:
    """`cause` names a macro in `templates/messages/en/alerts.txt`."""
    if not limits.allow(f"alert {cause} {detail}", 1, QUIET_FOR):
        now = timeline.now()
        told = Alert.objects.filter(cause=cause, detail=detail[:200], raised_at__gte=now - 2 * QUIET_FOR)
        told.update(repeated_at=now, dismissed=False)
        return
    Alert.objects.create(cause=cause, detail=detail[:200], raised_at=timeline.now())
    words = phrase(f"alerts.{cause}", detail=detail)
    log.error("%s", words)
    if settings.MIA_OPERATOR_EMAIL and Channel.EMAIL in settings.MIA_SENDERS:
        operator, _ = Contact.objects.get_or_create(channel=Channel.EMAIL, address=settings.MIA_OPERATOR_EMAIL.lower())
        outbox.notify(operator, outbox.Notice(phrase("alerts.subject"), words))


def open_alerts(most: int) -> list[OpenAlert]:
    """One for each trouble, the latest first."""
    alerts = Alert.objects.filter(dismissed=False, raised_at__gte=timeline.now() - OPEN_FOR)
    troubles = alerts.values_list("cause", "detail").annotate(last_seen=Max(LAST_SEEN)).order_by("-last_seen")
    return [OpenAlert(*each) for each in troubles[:most]]


def dismiss(cause: str, detail: str) -> None:
    """Until it next happens."""
    Alert.objects.filter(cause=cause, detail=detail, dismissed=False).update(dismissed=True)


def last_refusal(channel: str) -> datetime | None:
    """When a send on that channel last failed for a reason that is the operator's to mend."""
    alerts = Alert.objects.filter(cause="sending", detail__startswith=f"{channel} ")
    last: datetime | None = alerts.aggregate(last=Max(LAST_SEEN))["last"]
    return last
