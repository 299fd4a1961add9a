"""One vocabulary over every provider: a draft, the envelope that it is sealed in, and how a send fails."""

from dataclasses import dataclass, field
from datetime import timedelta
from enum import StrEnum, auto
from functools import cache
from http import HTTPStatus
from typing import Any, Protocol

from django.conf import settings
from django.utils.module_loading import import_string

SEND_TIMEOUT_SECONDS = 10
LEASE = timedelta(seconds=2 * SEND_TIMEOUT_SECONDS)  # How long one attempt to send may take.


@dataclass(frozen=True)
class Button:
    """A reply that is written for its reader. A reply may quote the label, which therefore must not be a command."""

    label: str
    reply: str


@dataclass(frozen=True)
class Draft:
    """A message in words. Each channel seals the parts that it can carry."""

    paragraphs: list[str]
    subject: str = ""
    topic: str = ""  # Mail on one topic shares a thread, and a reply's token gives the topic and turn back.
    turn: int | None = None
    html_template: str = "email/letter.html"
    html_context: dict[str, Any] = field(default_factory=dict)
    receipt: dict[str, Any] = field(default_factory=dict)  # Kept on the row, for `accepted` and `failed`.
    may_be_forwarded: bool = False  # Its body then carries no link that acts for its reader.
    is_public: bool = False  # It is written to be forwarded, so not even its reply address is its reader's.
    buttons: tuple[Button, ...] = ()
    other_turns: dict[str, int] = field(default_factory=dict)  # By topic: further turns that a reply may answer.
    language: str = "en"
    # A knock stands in for a message while the window is closed, and its one button asks for that message. Its words
    # are a template's, and these fill the gaps.
    knock: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Addressee:
    """Whom a draft is sealed for, and what it answers."""

    channel: str
    address: str
    contact_id: int
    unsubscribe_key: str
    is_answer: bool
    in_reply_to: str


def as_text(paragraphs: list[str]) -> str:
    return "\n".join(paragraphs)


@dataclass(frozen=True)
class Envelope:
    channel: str
    to: str
    text: str
    subject: str = ""
    html: str = ""
    reply_to: str = ""
    headers: dict[str, str] = field(default_factory=dict)
    template: str = ""  # The provider's id for one that it holds. With `variables`, it is sent in place of `text`.
    variables: dict[str, str] = field(default_factory=dict)
    buttons: tuple[Button, ...] = ()  # As that template shows them. Each `reply` is the id that a tap sends back.
    is_knock: bool = False


class Verdict(StrEnum):
    RETRY = auto()  # The provider is busy, or did not answer.
    LOCKED_OUT = auto()  # The provider refuses our account. The message waits while the operator mends that.
    UNAVAILABLE = auto()  # Their phone is off or their mailbox full: worth a few more tries.
    UNKNOWN = auto()  # Worth a few more tries, and then the operator's attention.
    REFUSED = auto()  # This one message, perhaps for its content. The operator is told.
    GONE = auto()  # The address is dead.
    OPTED_OUT = auto()
    WINDOW_CLOSED = auto()  # The channel will not take it until its reader writes again.

    @property
    def is_our_side(self) -> bool:
        return self not in (Verdict.UNAVAILABLE, Verdict.GONE, Verdict.OPTED_OUT)


class SendFailure(Exception):
    """`code` is logged and shown to the operator, so it holds no address and none of the message."""

    def __init__(self, verdict: Verdict, code: str) -> None:
        super().__init__(f"{verdict}: {code}")
        self.verdict, self.code = verdict, code


def is_passing_trouble(http_status: int) -> bool:
    return http_status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS) or http_status >= 500


class Sender(Protocol):
    """One instance serves all of a process's threads."""

    def send(self, envelope: Envelope) -> str:
        """Return the provider's id for the message, or raise `SendFailure`."""


@cache
def sender_for(channel: str) -> Sender:
    sender: Sender = import_string(settings.MIA_SENDERS[channel])()
    return sender
