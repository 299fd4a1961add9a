"""Takes the most urgent message off the outbox, words it and sends it."""

import logging

from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Case, F, Q, QuerySet, Value, When

from notifications import consent, timeline
from notifications.channels import registry
from notifications.correspondent import Draft, Postponed, correspondent
from notifications.languages import speaking
from notifications.models import Consent, OutboundMessage, Priority
from notifications.outbox import Notice, alerts, failures, has_ready, hooks, pacing, queue_of, spending
from notifications.plumbing.prepared import Prepared, store
from notifications.sending import LEASE, Envelope, SendFailure, Verdict, sender_for

log = logging.getLogger(__name__)
Status = OutboundMessage.Status

IN_DOUBT = "in doubt"  # The error of a bulk mail whose sender stopped before recording the provider's answer.


@Prepared
def _most_urgent(channel: str) -> QuerySet[OutboundMessage]:
    return queue_of(channel).select_related("contact").select_for_update(skip_locked=True, of=["self"])[:1]


@Prepared
def _still_ours(message_id: int, attempt: int) -> QuerySet[OutboundMessage]:
    """The message, unless another attempt has begun. A slow send may record its result after its lease ends."""
    unsettled = OutboundMessage.objects.filter(Q(status__in=[Status.SENDING, Status.READY]) | Q(error=IN_DOUBT))
    return unsettled.filter(pk=message_id, attempts=attempt).select_for_update().only("pk")


def deliver_next(channel: str) -> bool:
    """Deal with one message, and say whether there was one."""
    pacing.wait_for_slot(channel)
    message = None
    try:
        with transaction.atomic():
            message = _most_urgent.first(channel)
            if message is None:
                return False
            attempts = message.attempts
            envelope = _lease(message)
    except spending.OverBudget:
        # The message stays at the head of the queue, and the sweep asks again.
        with transaction.atomic():
            alerts.raise_alert("budget", str(settings.MIA_SEGMENTS_PER_DAY))
        return False
    except (OperationalError, InterfaceError):
        raise
    except Exception as error:
        if message is None:
            raise
        _fail_unsent(message, attempts, error)
        return True
    # The attempt is committed by now, so a crash in mid-send leaves a lease for the sweep to find.
    if envelope:
        _send(message, envelope)
    return True


def requeue_due() -> None:
    """End the postponements, back-offs and abandoned leases whose time has come.

    The provider may have taken a message whose lease was abandoned. A game's must arrive, so it goes again. Bulk mail
    must not come twice, so it is left to the operator.
    """
    is_in_doubt = Q(status=Status.SENDING, priority=Priority.BULK)
    OutboundMessage.objects.filter(due_at__lte=timeline.now()).update(
        status=Case(When(is_in_doubt, then=Value(Status.FAILED)), default=Value(Status.READY)),
        error=Case(When(is_in_doubt, then=Value(IN_DOUBT)), default=F("error")),
        due_at=None,
    )


def channels_with_work() -> list[str]:
    return [channel for channel in registry.names() if has_ready(channel)]


@transaction.atomic
def _fail_unsent(message: OutboundMessage, attempts: int, error: Exception) -> None:
    """Its lease was rolled back, so the row is read afresh. Another lane may have dealt with it since."""
    if not isinstance(error, SendFailure):
        log.error("%s could not be put into words.", message, exc_info=error)
        error = SendFailure(Verdict.REFUSED, type(error).__name__)
    row = OutboundMessage.objects.filter(pk=message.pk)
    consent.lock_recipient(row)
    if untouched := row.filter(status=Status.READY, attempts=attempts).select_for_update().first():
        failures.record(untouched, error)


def _obstacle(message: OutboundMessage) -> Verdict | None:
    if message.channel not in settings.MIA_SENDERS:
        return Verdict.REFUSED
    if message.contact.barred_country:
        is_excepted = message.is_notice and Notice.load(message.intent).despite_country
        if not is_excepted or message.attempts:  # It gets one attempt, since each may be charged.
            return Verdict.GONE
    if message.contact.consent == Consent.GIVEN or (message.is_notice and Notice.load(message.intent).despite_opt_out):
        return None
    return Verdict.OPTED_OUT if message.contact.consent == Consent.WITHDRAWN else Verdict.GONE


def _draft(message: OutboundMessage) -> Draft | Postponed | None:
    if message.priority == Priority.BULK:
        answers = hooks.bulk_queried.send(OutboundMessage, contact=message.contact)
        if any(is_withheld for _, is_withheld in answers):
            return None
    return Notice.load(message.intent).draft(message.contact) if message.is_notice else correspondent().render(message)


def _lease(message: OutboundMessage) -> Envelope | None:
    if obstacle := _obstacle(message):
        failures.give_up(message, obstacle)
        return None
    draft = _draft(message)
    envelope = None
    match draft:
        case None:
            message.status = Status.STALE
        case Postponed(until):
            message.status, message.due_at = Status.POSTPONED, until
        case Draft():
            with speaking(draft.language, gsm_only=message.contact.via.needs_gsm):
                envelope = message.seal(draft)
            message.status, message.due_at = Status.SENDING, timeline.now() + LEASE
            message.attempts += 1
            message.body, message.receipt = envelope.text, draft.receipt
            message.segments = message.contact.via.cost(envelope.text)
            spending.spend(message.segments)
    store(message, "status", "due_at", "attempts", "body", "receipt", "segments")
    return envelope


def _send(message: OutboundMessage, envelope: Envelope) -> None:
    try:
        provider_id = _hand_over(envelope)
    except SendFailure as failure:
        with transaction.atomic():
            consent.lock_recipient(OutboundMessage.objects.filter(pk=message.pk))
            if _still_ours.first(message.pk, message.attempts):
                failures.record(message, failure)
        return
    with transaction.atomic():
        if _still_ours.first(message.pk, message.attempts):
            message.status, message.due_at, message.error = Status.ACCEPTED, None, ""
            message.resends += message.accepted_at is not None
            message.provider_id, message.accepted_at = provider_id, timeline.now()
            store(message, "status", "due_at", "error", "provider_id", "accepted_at", "resends")
            if not message.is_notice:
                correspondent().accepted(message)
            if envelope.is_knock:
                hooks.knock_taken.send(OutboundMessage, message=message)


def _hand_over(envelope: Envelope) -> str:
    try:
        return sender_for(envelope.channel).send(envelope)
    except SendFailure:
        raise
    except Exception as error:
        log.exception("The %s sender broke.", envelope.channel)
        raise SendFailure(Verdict.UNKNOWN, type(error).__name__) from error
