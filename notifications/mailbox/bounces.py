"""Reads delivery status notifications (RFC 3464) about our own mail."""

from datetime import timedelta
from email import message_from_string
from email.message import Message

from django.db import transaction

from notifications import limits
from notifications.channels.email.reading.mime import header, own_parts
from notifications.channels.email.server_replies import judge_refusal, status_in
from notifications.mailbox.sender import OUR_MESSAGE_ID
from notifications.models import Channel
from notifications.outbox import reports
from notifications.sending import Verdict

REMEMBERED_FOR = timedelta(days=30)


def is_report(headers: Message) -> bool:
    return headers.get_content_type() == "multipart/report"


@transaction.atomic
def take_bounce(report: Message) -> bool:
    """Say whether it was about mail of ours."""
    message_id = _bounced_id(report)
    if not message_id:
        return False
    failure = next((block for block in report.walk() if (header(block, "action") or "").lower() == "failed"), None)
    # Read a second time, a bounce would close a channel that its player has opened again.
    if failure and limits.allow(f"bounce {message_id}", 1, REMEMBERED_FOR):
        words = f"{header(failure, 'status')} {header(failure, 'diagnostic-code')}"
        verdict = judge_refusal(words, Verdict.UNKNOWN if words.startswith("4") else Verdict.REFUSED)
        reports.record(Channel.EMAIL, message_id, verdict, f"bounce {status_in(words)}".strip())
    return True


def _bounced_id(report: Message) -> str:
    ids = [header(report, "in-reply-to")]
    for part in own_parts(report):
        if part.get_content_type() == "message/rfc822":
            ids += [header(returned, "message-id") for returned in part.walk()]
        elif part.get_content_type() == "text/rfc822-headers":
            ids.append(header(message_from_string(str(part.get_payload())), "message-id"))
    return next((each for each in reversed(ids) if each and OUR_MESSAGE_ID.fullmatch(each)), "")
