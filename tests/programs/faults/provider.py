"""Twilio and Postmark on a bad day, keeping a record of what they accepted and what became of their answer."""

import math
import threading
import time
from dataclasses import dataclass

from notifications.sending import SEND_TIMEOUT_SECONDS
from tests.programs.faults.carrier import Post
from tests.programs.reports import postmark_delivery, twilio_report
from tests.support.stand_ins.server import HANG_UP, Sent, StandIn

REFUSALS = {
    "provider answered 429": (429, {"code": 20429, "message": "Too many requests", "status": 429}),
    "provider answered 500": (500, {"code": 20500, "message": "Internal error", "status": 500}),
}
HUNG = "provider hung"
DROPPED = "provider accepted, then dropped the connection"
UNDELIVERED = "provider accepted, then reported a text undelivered"
MISHAPS = (*REFUSALS, DROPPED, UNDELIVERED)
REPORTED = 0.15  # The share of delivered messages that get status callbacks.


@dataclass
class Accepted:
    sent: Sent
    at: float
    mishap: str | None
    sender_moved_on_at: float = math.inf  # When the next request came on the same connection.


class Provider(StandIn):
    def __init__(self, plan, chance, tally):
        super().__init__()
        self.plan, self.chance, self.tally = plan, chance, tally
        self.carrier = self.hand_over = None  # Set once the product has an address.
        self.accepted = []
        self.spell = None  # A refusal that every send meets.
        self.coming = []  # Mishaps for the next sends.
        self._switched_off = set()
        self._connection = threading.local()

    def respond(self, take):
        if self.carrier is None:  # The product is still being set up.
            return take()
        connection = self._connection
        if earlier := vars(connection).pop("accepted", None):
            earlier.sender_moved_on_at = time.time()
        mishap = connection.mishap = self._next_mishap()
        if mishap in (*REFUSALS, HUNG, DROPPED):
            self.tally.note(mishap)
        if mishap == HUNG:
            time.sleep(SEND_TIMEOUT_SECONDS + 1)
            return HANG_UP
        if mishap in REFUSALS:
            return REFUSALS[mishap]
        answer = take()
        return HANG_UP if mishap == DROPPED else answer

    def keep(self, sent):
        mishap = self._connection.mishap
        # Once a phone: the product waits minutes before a third try.
        if mishap == UNDELIVERED and ("@" in sent.to or sent.to in self._switched_off):
            mishap = None
        self._connection.accepted = Accepted(sent, time.time(), mishap)
        self.accepted.append(self._connection.accepted)
        if mishap == UNDELIVERED:
            self._switched_off.add(sent.to)
            self.tally.note(mishap)
            self._report(sent, "sent", "undelivered")
            return
        self.hand_over(sent)
        if self.chance.random() < REPORTED:
            self._report(sent, *(["delivered"] if "@" in sent.to else ["sent", "delivered"]))

    def _next_mishap(self):
        try:
            return self.spell or self.coming.pop()
        except IndexError:
            return self.chance.choice(MISHAPS) if self.chance.random() < self.plan.mishaps * len(MISHAPS) else None

    def _report(self, sent, *statuses):
        for status in statuses:
            if "@" in sent.to:
                webhook = postmark_delivery(sent)
            else:
                error = {"ErrorCode": "30003"} if status == "undelivered" else {}
                webhook = twilio_report(self.carrier.url, sent, status, **error)
            # With no delay, a callback races the provider's answer to the send.
            self.carrier.send(Post(webhook, "callback", sent.id, status), after=self.chance.choice([0, 0.3]))
