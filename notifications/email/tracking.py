"""What a provider says became of our mail."""

import re

from anymail.signals import AnymailTrackingEvent, EventType, RejectReason
from django.db import transaction

from notifications import consent, reports
from notifications.models import Channel, Contact
from notifications.reports import Progress
from notifications.sending import Verdict

# A deferral is not here: the provider is still trying, and a second copy would not help.
_OUTCOMES: dict[str, Progress | Verdict] = {
    EventType.SENT: Progress.SENT,
    EventType.DELIVERED: Progress.DELIVERED,
    EventType.COMPLAINED: Verdict.OPTED_OUT,
    EventType.UNSUBSCRIBED: Verdict.OPTED_OUT,
    EventType.FAILED: Verdict.UNKNOWN,
}
_REJECTIONS = {
    RejectReason.BOUNCED: Verdict.GONE,
    RejectReason.INVALID: Verdict.GONE,
    RejectReason.UNSUBSCRIBED: Verdict.OPTED_OUT,
    RejectReason.TIMED_OUT: Verdict.UNAVAILABLE,
}
# Anymail calls all of these a bounce, so the provider's own word decides.
_OWN_WORDS = {
    "SoftBounce": Verdict.UNAVAILABLE,  # Postmark
    "soft_bounce": Verdict.UNAVAILABLE,  # Brevo and Mandrill
    "activity.soft_bounced": Verdict.UNAVAILABLE,  # MailerSend
    "old": Verdict.UNAVAILABLE,  # Mailgun, as are the rest
    "suppress-complaint": Verdict.OPTED_OUT,
    "suppress-unsubscribe": Verdict.OPTED_OUT,
}
_NO_SUCH_MAILBOX = re.compile(r"\b5\.1\.[12]\b")


@transaction.atomic
def take_report(event: AnymailTrackingEvent, esp_name: str, **_: object) -> None:
    outcome = _outcome(event)
    if outcome is None:
        return
    reports.record(Channel.EMAIL, str(event.message_id or ""), outcome, f"{esp_name.lower()} {event.event_type}")
    # The address is enough to close the channel: the message's id may be missing, or long forgotten.
    if isinstance(outcome, Verdict):
        for contact in Contact.objects.filter(channel=Channel.EMAIL, address=(event.recipient or "").lower()):
            consent.heed(contact, outcome)


def _outcome(event: AnymailTrackingEvent) -> Progress | Verdict | None:
    if event.event_type not in (EventType.BOUNCED, EventType.REJECTED):
        return _OUTCOMES.get(event.event_type)
    if verdict := _OWN_WORDS.get(_own_word(event)) or _REJECTIONS.get(event.reject_reason):
        return verdict
    return Verdict.GONE if _NO_SUCH_MAILBOX.search(event.mta_response or "") else Verdict.REFUSED


def _own_word(event: AnymailTrackingEvent) -> str:
    raw = event.esp_event
    return str(raw.get("event-data", {}).get("reason") or raw.get("Type") or raw.get("event") or raw.get("type"))
