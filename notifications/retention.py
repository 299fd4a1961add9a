"""Erases the words of old messages. Their rows stay, so that a repeated webhook is still known for a repeat."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from notifications import timeline
from notifications.models import InboundMessage, OutboundMessage

Status = OutboundMessage.Status

FINISHED = (*OutboundMessage.TAKEN, Status.FAILED, Status.STALE)
BATCH = 500  # One transaction, short enough that no move waits long for SQLite's one writer.
BATCHES_A_RUN = 100


def purge() -> None:
    _erase(expired_inbound(), text="", subject="")
    _erase(expired_outbound(), body="", intent={}, receipt={})


def expired_inbound() -> QuerySet[InboundMessage]:
    cutoff = timeline.now() - _kept_for()
    return InboundMessage.objects.filter(purged=False, status=InboundMessage.Status.DONE, received_at__lt=cutoff)


def expired_outbound() -> QuerySet[OutboundMessage]:
    cutoff = timeline.now() - _kept_for()
    finished = OutboundMessage.objects.filter(purged=False, status__in=FINISHED, created_at__lt=cutoff)
    return finished.exclude(accepted_at__gte=cutoff)  # One that went out late may yet bounce and be sent again.


def _kept_for() -> timedelta:
    return timedelta(days=settings.MIA_KEEP_MESSAGES_DAYS)


def _erase(expired: QuerySet[InboundMessage] | QuerySet[OutboundMessage], **blanks: object) -> None:
    for _ in range(BATCHES_A_RUN):
        with transaction.atomic():
            # The lock keeps the operator's retry from reviving a message between these two statements.
            batch = list(expired.select_for_update(skip_locked=True).values_list("pk", flat=True)[:BATCH])
            expired.model.objects.filter(pk__in=batch).update(purged=True, **blanks)
        if len(batch) < BATCH:
            return
