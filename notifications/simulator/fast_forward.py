"""Skips the waiting in a game that takes days."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Min

from notifications import timeline
from notifications.correspondent import correspondent
from notifications.models import OutboundMessage
from notifications.plumbing.wakeups import wake


def next_event() -> datetime | None:
    postponed = OutboundMessage.objects.filter(status=OutboundMessage.Status.POSTPONED).aggregate(at=Min("due_at"))
    return min(filter(None, [correspondent().next_due(), postponed["at"]]), default=None)


@transaction.atomic
def skip_to_next_event() -> bool:
    """Say whether there was anything to wait for."""
    due = next_event()
    if due:
        skip(max(due - timeline.now(), timedelta()))
    return due is not None


def skip(span: timedelta) -> None:
    timeline.skip(span)
    for entry in settings.CELERY_BEAT_SCHEDULE.values():
        wake(str(entry["task"]))
