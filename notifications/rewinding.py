"""After the system clock is set back, stored times are too late, and whatever waits on them would wait out the step."""

from datetime import timedelta
from typing import Any

from django.db.models import F, QuerySet, Value
from django.db.models.functions import Greatest

from notifications import timeline
from notifications.mailbox.bookmarks import CLOCK_SKEW, LEASE
from notifications.mailbox.models import Bookmark
from notifications.models import Allowance, Contact, InboundMessage, OutboundMessage


def rewind(step: timedelta) -> None:
    """History keeps its times, and so does whatever waits for a time of day. Rows are taken in the order of locks."""
    bring_to_present(InboundMessage.objects.filter(status=InboundMessage.Status.PENDING), "received_at")
    bring_to_present(Contact.objects.all(), "burst_started_at", "day_started_at", "last_hint_at")
    outbox, status = OutboundMessage.objects.all(), OutboundMessage.Status
    bring_to_present(outbox.filter(status__in=[status.READY, status.SENDING, status.RETRYING]), "created_at")
    shorten_wait(outbox.filter(status__in=[status.SENDING, status.RETRYING]), "due_at", step)
    shorten_wait(Allowance.objects.all(), "renews_at", step)
    shorten_wait(Bookmark.objects.all(), "free_at", step)
    bring_to_present(Bookmark.objects.all(), "read_until", "lost_reply_at")
    Bookmark.objects.filter(not_before__gt=timeline.now()).update(not_before=timeline.now() - CLOCK_SKEW)


def bring_to_present(rows: QuerySet[Any], *columns: str) -> None:
    """For times of things that have happened."""
    now = timeline.now()
    for column in columns:
        rows.filter(**{f"{column}__gt": now}).update(**{column: now})


def shorten_wait(rows: QuerySet[Any], column: str, step: timedelta) -> None:
    """A lease taken since the step needs no shortening, so no wait is cut to less than the longest lease."""
    soonest = timeline.now() + LEASE
    rows.filter(**{f"{column}__gt": soonest}).update(**{column: Greatest(F(column) - step, Value(soonest))})
