"""One vocabulary over every provider: what a sender is given, and how it says that it failed."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cache
from http import HTTPStatus
from typing import Protocol

from django.conf import settings
from django.utils.module_loading import import_string

SEND_TIMEOUT_SECONDS = 10


@dataclass(frozen=True)
class Envelope:
    channel: str
    to: str
    text: str
    subject: str = ""
    html: str = ""
    reply_to: str = ""
    headers: dict[str, str] = field(default_factory=dict)


class Verdict(StrEnum):
    RETRY = auto()  # The provider is busy, or did not answer.
    LOCKED_OUT = auto()  # The provider refuses our account. The message waits while the operator mends that.
    UNAVAILABLE = auto()  # Their phone is off or their mailbox full: worth a few more tries.
    UNKNOWN = auto()  # Worth a few more tries, and then the operator's attention.
    REFUSED = auto()  # This one message, perhaps for its content. The operator is told.
    GONE = auto()  # The address is dead.
    OPTED_OUT = auto()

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
