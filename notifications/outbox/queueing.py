"""Queues messages, in the transaction of whatever caused them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from django.db.models import QuerySet

from notifications import timeline
from notifications.correspondent import Draft, correspondent
from notifications.languages import ENGLISH, speaking
from notifications.models import Contact, OutboundMessage, Priority
from notifications.plumbing.prepared import insert_all
from notifications.plumbing.wakeups import wake_outbox
from notifications.wording import Phrase, as_data, paragraphs

Status = OutboundMessage.Status


@dataclass(frozen=True)
class Notice:
    """A message whose words do not depend on when it is sent."""

    subject: Phrase
    body: Phrase
    topic: str = ""
    despite_opt_out: bool = False  # Only for mail about the opt-out itself.
    despite_country: bool = False  # Only for saying that we do not text that country.
    trusts_links: bool = False  # It holds the operator's words and no player's, so any address in it may be a link.

    @classmethod
    def load(cls, intent: dict[str, Any]) -> "Notice":
        subject, body = Phrase(**intent["subject"]), Phrase(**intent["body"])
        later = {name: intent.get(name, False) for name in ("despite_country", "trusts_links")}
        return cls(subject, body, intent["topic"], intent["despite_opt_out"], **later)

    def draft(self, reader: Contact | None = None) -> Draft:
        language = _language_of(reader) if reader and not self.body.is_for_operator else ENGLISH
        with speaking(language, gsm_only=bool(reader and reader.via.needs_gsm)):
            page = {"trusts_links": self.trusts_links}
            return Draft(paragraphs([self.body]), str(self.subject), self.topic, html_context=page, language=language)


def _language_of(reader: Contact) -> str:
    """A correspondent that was written before there were languages has no such method."""
    ask = getattr(correspondent(), "language_of", None)
    return ask(reader) if ask else ENGLISH


def addressed(contact: Contact, intent: dict[str, Any], priority: Priority, in_reply_to: str = "") -> OutboundMessage:
    return OutboundMessage(
        contact=contact,
        channel=contact.channel,
        intent=as_data(intent),
        priority=priority,
        in_reply_to=in_reply_to,
        created_at=timeline.now(),
    )


def enqueue(messages: Sequence[OutboundMessage]) -> None:
    insert_all(messages)
    for channel in dict.fromkeys(message.channel for message in messages):
        wake_outbox(channel)


def notify(contact: Contact, notice: Notice, priority: Priority = Priority.ANSWER, in_reply_to: str = "") -> None:
    message = addressed(contact, asdict(notice), priority, in_reply_to)
    message.is_notice = True
    enqueue([message])


def queue_of(channel: str) -> QuerySet[OutboundMessage]:
    return OutboundMessage.objects.filter(status=Status.READY, channel=channel).order_by("priority", "id")


def has_ready(channel: str) -> bool:
    # `exists` drops the order, and PostgreSQL may then read the whole table after a wave of reminders.
    return queue_of(channel).values("pk").first() is not None


def release(contacts: Sequence[Contact]) -> None:
    """Send what is waiting for these contacts as if they had asked for it. Bulk mail keeps its place and rules."""
    # Ready rows count too: a worker may be postponing one at this moment.
    waiting = OutboundMessage.objects.filter(contact__in=contacts, status__in=[Status.POSTPONED, Status.READY])
    waiting = waiting.exclude(priority=Priority.BULK)
    if waiting.update(status=Status.READY, priority=Priority.ANSWER, due_at=None, created_at=timeline.now()):
        for channel in {contact.channel for contact in contacts}:
            wake_outbox(channel)


def abandon(message: OutboundMessage) -> None:
    """Stop retrying a message. The caller holds its row."""
    message.status, message.due_at = Status.FAILED, None
    message.save(update_fields=["status", "due_at"])


def retry(messages: QuerySet[OutboundMessage]) -> int:
    """Queue failed messages again. Each is worded afresh, and dropped if it has gone stale."""
    failed = messages.filter(status=Status.FAILED, purged=False)
    channels = set(failed.values_list("channel", flat=True))
    count = failed.update(status=Status.READY, provider_id="", error="", created_at=timeline.now())
    for channel in channels:
        wake_outbox(channel)
    return count
