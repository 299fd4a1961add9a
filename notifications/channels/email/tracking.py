"""What a provider says became of our mail."""

from anymail.signals import AnymailTrackingEvent, EventType
from django.conf import settings
from django.db import transaction

from notifications import consent
from notifications.channels.email.server_replies import judge_refusal, status_in
from notifications.channels.email.verdict_matching import find_row, read_signal
from notifications.channels.email.verdicts import PROVIDERS, ByServer
from notifications.models import Channel, Contact
from notifications.outbox import failures, reports
from notifications.outbox.reports import Progress
from notifications.sending import Verdict

_FAILURES = (EventType.BOUNCED, EventType.REJECTED, EventType.FAILED)


@transaction.atomic
def take_report(event: AnymailTrackingEvent, **_: object) -> None:
    outcome, said = _judge(event)
    if outcome is None:
        return
    code = f"{settings.MIA_EMAIL_PROVIDER} {said}".strip()
    reports.record(Channel.EMAIL, str(event.message_id or ""), outcome, code)
    # The message's id may be missing, or long forgotten, and neither of these needs it.
    if outcome is Verdict.LOCKED_OUT:
        failures.alert(Channel.EMAIL, code)
    elif isinstance(outcome, Verdict):
        for contact in Contact.objects.filter(channel=Channel.EMAIL, address=(event.recipient or "").lower()):
            consent.apply_verdict(contact, outcome)


def _judge(event: AnymailTrackingEvent) -> tuple[Progress | Verdict | None, str]:
    """The outcome, and a name for its cause that holds no address."""
    provider = PROVIDERS[settings.MIA_EMAIL_PROVIDER]
    row = find_row(provider.events, read_signal(event.esp_event, provider.event_fields))
    if row is None:
        return Verdict.UNKNOWN if event.event_type in _FAILURES else None, event.event_type
    outcome = provider.events[row]
    if isinstance(outcome, ByServer):
        reply = event.mta_response or ""
        return judge_refusal(reply, outcome.otherwise), f"{row} {status_in(reply)}"
    return outcome, row
