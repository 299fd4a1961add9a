"""What providers say of a message afterwards. Reports come late, early, twice and out of order."""

from datetime import timedelta
from enum import StrEnum, auto

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from notifications import consent, timeline
from notifications.models import EarlyReport, OutboundMessage
from notifications.outbox import failures
from notifications.sending import SendFailure, Verdict

Status = OutboundMessage.Status

KEEP_EARLY_REPORTS = timedelta(minutes=10)


class Progress(StrEnum):
    SENT = auto()
    DELIVERED = auto()


def record(channel: str, provider_id: str, outcome: Progress | Verdict, code: str = "") -> None:
    if provider_id and not _apply(channel, provider_id, outcome, code):
        EarlyReport.objects.create(
            channel=channel, provider_id=provider_id[:255], outcome=outcome, code=code[:100], received_at=timeline.now()
        )


def apply_early() -> None:
    # If the provider's answer to a send was lost, no message has the report's id. Such a report is left alone until it
    # expires, because trying it would take a write lock every tick.
    found = Exists(OutboundMessage.objects.filter(channel=OuterRef("channel"), provider_id=OuterRef("provider_id")))
    expired = Q(received_at__lt=timeline.now() - KEEP_EARLY_REPORTS)
    for report in EarlyReport.objects.filter(found | expired).order_by("id"):
        outcome = Progress(report.outcome) if report.outcome in set(Progress) else Verdict(report.outcome)
        _apply(report.channel, report.provider_id, outcome, report.code)
        report.delete()


@transaction.atomic
def _apply(channel: str, provider_id: str, outcome: Progress | Verdict, code: str) -> bool:
    messages = OutboundMessage.objects.filter(channel=channel, provider_id=provider_id)
    if isinstance(outcome, Verdict) and not consent.lock_recipient(messages):
        return False
    message = messages.select_related("contact").select_for_update(of=["self"]).first()
    if message is None:
        return False
    if message.status in (Status.ACCEPTED, Status.SENT) and not message.purged:
        if isinstance(outcome, Progress):
            messages.update(status=Status(outcome.value))
        else:
            failures.record(message, SendFailure(outcome, code))
    # A final status stays, but a complaint or a late bounce still closes the channel.
    elif isinstance(outcome, Verdict) and message.contact.via.heeds_late_verdicts:
        consent.apply_verdict(message.contact, outcome)
    return True
