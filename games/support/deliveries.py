"""What was sent to someone, as the operator may see it.

The operator may be at the table. A message's words, length and wording can each depend on a roll, so none is given,
and every answer is of one kind: that TRUTH was refused would say that the dice are low.
"""

from dataclasses import dataclass
from datetime import datetime

from games.letters import Body, Letter
from games.support import threads
from notifications.models import Contact, OutboundMessage, Priority

MOST_SHOWN = 50
KINDS = {Body.PROMPT: "prompt", Body.REMINDER: "reminder", Body.LAST_CALL: "last reminder", Body.REMARKS: "table talk"}


@dataclass(frozen=True)
class Delivery:
    queued_at: datetime
    accepted_at: datetime | None
    to: str
    kind: str
    status: str
    error: str


def latest(contacts: list[Contact]) -> list[Delivery]:
    sent = OutboundMessage.objects.filter(contact__in=contacts).select_related("contact").order_by("-pk")
    return [
        Delivery(each.created_at, each.accepted_at, str(each.contact), _kind(each), each.status, each.error)
        for each in sent[:MOST_SHOWN]
    ]


def _kind(message: OutboundMessage) -> str:
    if message.is_notice:
        return "notice"
    if message.purged:
        return "erased"
    letter = Letter.load(message.intent)
    if threads.is_answer(letter):
        return "from the operator"
    return "answer" if message.priority == Priority.ANSWER else KINDS.get(letter.body, "news")
