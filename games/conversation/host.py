"""The game's side of the protocol that `notifications` calls."""

from datetime import datetime

from games.conversation import screening
from games.conversation.intake import shared_mailbox
from games.leagues import rounds
from games.matchmaking import passes
from games.narration import drafts
from games.services.people import players
from games.services.timing import delivery_outcomes, sweep
from notifications.correspondent import Correspondent, Draft, Postponed, Received
from notifications.models import Contact, OutboundMessage
from notifications.sending import Verdict


class Host(Correspondent):
    @staticmethod
    def handle(received: Received) -> None:
        screening.handle(received)

    @staticmethod
    def is_meant_for_us(sender: str, text: str, subject: str) -> bool:
        return shared_mailbox.is_meant_for_us(sender, text, subject)

    @staticmethod
    def render(message: OutboundMessage) -> Draft | Postponed | None:
        return drafts.render(message)

    @staticmethod
    def language_of(contact: Contact) -> str:
        return players.language_of(contact)

    @staticmethod
    def accepted(message: OutboundMessage) -> None:
        delivery_outcomes.accepted(message)

    @staticmethod
    def failed(message: OutboundMessage, verdict: Verdict) -> None:
        delivery_outcomes.failed(message, verdict)

    @staticmethod
    def consent_changed(contact: Contact) -> None:
        delivery_outcomes.consent_changed(contact)

    @staticmethod
    def depends_on(contact: Contact) -> bool:
        return delivery_outcomes.is_seated(contact)

    @staticmethod
    def next_due() -> datetime | None:
        return min(filter(None, (sweep.next_due(), passes.next_due(), rounds.next_due())), default=None)
