"""What becomes of a message that did not get through. The caller holds the message's row."""

from datetime import timedelta

from django.conf import settings

from notifications import consent, timeline
from notifications.correspondent import correspondent
from notifications.models import OutboundMessage
from notifications.outbox import alerts
from notifications.sending import LEASE, SendFailure, Verdict

Status = OutboundMessage.Status

PATIENCE = timedelta(days=2)
LONGEST_BACK_OFF_TICKS = 32
LONGEST_BACK_OFF_AFTER_REPORT_TICKS = 512  # A message that the provider takes and then fails is paid for each time.
SPARING_DELAY_TICKS = (8, 64, 512)
ATTEMPTS_BEFORE_ALERT = 5


def record(message: OutboundMessage, failure: SendFailure) -> None:
    verdict = failure.verdict
    # With the window closed, what the provider took and then refused was a knock. No other wording would get in.
    is_late_refusal = verdict is Verdict.REFUSED and message.status in (Status.ACCEPTED, Status.SENT)
    is_shut_out = is_late_refusal and not message.contact.via.is_window_open(message.contact_id)
    if verdict is Verdict.WINDOW_CLOSED or is_shut_out:
        _wait_for_window(message, failure.code)
        return
    delay = _delay(message, verdict)
    if verdict.is_our_side and (
        delay is None or verdict is Verdict.LOCKED_OUT or message.attempts >= ATTEMPTS_BEFORE_ALERT
    ):
        alert(message.channel, failure.code)
    consent.apply_verdict(message.contact, verdict)
    _settle(message, verdict, failure.code, delay)


def alert(channel: str, code: str) -> None:
    alerts.raise_alert("sending", f"{channel} {code}")


def give_up(message: OutboundMessage, verdict: Verdict) -> None:
    """Fail a message that we will not even try."""
    _settle(message, verdict, f"not tried: {verdict}", None)


def _wait_for_window(message: OutboundMessage, code: str) -> None:
    """Their next message releases it. It waits no longer than the words of a message are kept."""
    via, now = message.contact.via, timeline.now()
    if message.status in (Status.ACCEPTED, Status.SENT) and message.accepted_at:
        via.close_window(message.contact_id, as_of=message.accepted_at)
    elif message.status == Status.SENDING and message.due_at:
        via.close_window(message.contact_id, as_of=message.due_at - LEASE)
    if via.is_window_open(message.contact_id):  # They have written since.
        _settle(message, Verdict.RETRY, code, timeline.ticks(1))
        return
    left = message.created_at + timedelta(days=settings.MIA_KEEP_MESSAGES_DAYS) - now
    _settle(message, Verdict.WINDOW_CLOSED, code, left if left > timedelta() else None)


def _delay(message: OutboundMessage, verdict: Verdict) -> timedelta | None:
    match verdict:
        case Verdict.RETRY | Verdict.LOCKED_OUT if timeline.now() < message.created_at + PATIENCE:
            was_taken = message.status in (Status.ACCEPTED, Status.SENT)
            longest = LONGEST_BACK_OFF_AFTER_REPORT_TICKS if was_taken else LONGEST_BACK_OFF_TICKS
            return timeline.ticks(min(2**message.attempts, longest))
        case Verdict.UNAVAILABLE | Verdict.UNKNOWN if message.spare_tries < len(SPARING_DELAY_TICKS):
            message.spare_tries += 1  # Counted apart, so that a provider's outage does not use them up.
            return timeline.ticks(SPARING_DELAY_TICKS[message.spare_tries - 1])
    return None


def _settle(message: OutboundMessage, verdict: Verdict, code: str, delay: timedelta | None) -> None:
    message.error = code[:100]
    if delay is None:
        message.status, message.due_at = Status.FAILED, None
    else:
        # Forgetting the id keeps a repeated report on this attempt from failing the next one.
        message.due_at, message.provider_id = timeline.now() + delay, ""
        message.status = Status.POSTPONED if verdict is Verdict.WINDOW_CLOSED else Status.RETRYING
    message.save(update_fields=["status", "due_at", "error", "provider_id", "spare_tries"])
    if not message.is_notice:
        correspondent().failed(message, verdict)
