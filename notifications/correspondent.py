"""Where this app meets the one that has something to say.

`MIA_CORRESPONDENT` names that side: `Host`, in `games/conversation/host.py`, which inherits from `Correspondent`.
"""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from functools import cache
from typing import Protocol

from django.conf import settings
from django.utils.module_loading import import_string

from notifications.models import Contact, InboundMessage, OutboundMessage, Outcome, ReplyToken
from notifications.sending import Draft, Verdict

__all__ = ["Correspondent", "Draft", "Postponed", "Proof", "Received", "correspondent"]


class Proof(Enum):
    PROVEN = auto()
    NO_TOKEN = auto()  # Mail to the public address, whose From anyone could have typed.
    UNKNOWN_SENDER = auto()  # The contact's token, from an address that we do not know for them.


@dataclass(frozen=True)
class Received:
    message: InboundMessage
    contact: Contact
    token: ReplyToken | None
    proof: Proof

    def note(self, outcome: Outcome) -> None:
        """It is stored when the message is marked done. One that was held keeps the outcome of being asked back."""
        if not self.message.confirmed:
            self.message.outcome = outcome


@dataclass(frozen=True)
class Postponed:
    until: datetime


class Correspondent(Protocol):
    """Every call that may change something is made inside a transaction."""

    def handle(self, received: Received) -> None: ...

    def is_meant_for_us(self, sender: str, text: str, subject: str) -> bool:
        """Whether mail that replies to none of ours is for us, since the mailbox may be personal. Changes nothing."""

    def render(self, message: OutboundMessage) -> Draft | Postponed | None:
        """None declines a message that has gone stale."""

    def language_of(self, contact: Contact) -> str:
        """The language that its notices are worded in."""
        return contact.language or "en"

    def accepted(self, message: OutboundMessage) -> None: ...

    def failed(self, message: OutboundMessage, verdict: Verdict) -> None:
        """The message did not arrive. Its status says whether it will be tried again."""

    def consent_changed(self, contact: Contact) -> None: ...

    def depends_on(self, contact: Contact) -> bool:
        """Whether its owner is in the middle of something that would go on without them."""

    def next_due(self) -> datetime | None:
        """When something will next happen by itself, for the simulator to skip to."""


@cache
def correspondent() -> Correspondent:
    other_side: Correspondent = import_string(settings.MIA_CORRESPONDENT)()
    return other_side
