"""An outbox row keeps the provider's id for one send. Any other accepted send is an extra, and needs a cause."""

import re

from tests.programs.faults.provider import DROPPED, UNDELIVERED

LEASE_SECONDS = 20
RESULT = re.compile(r"(wins|You win)[\w -]*!|ends with no winner")


def sent_once(evidence):
    recorded = {row.provider_id for row in evidence.outbox}
    evidence.figures["messages that the provider accepted"] = len(evidence.accepted)
    for accepted in evidence.accepted:
        if accepted.sent.id in recorded:
            continue
        if cause := _cause_of_extra(evidence, accepted):
            evidence.figures[f"extra sends: {cause}"] += 1
        else:
            yield f"{accepted.sent.to} got an extra at {accepted.at:.2f}: {accepted.sent.text[:80]!r}"
    for address, accepted in evidence.accepted_for.items():
        if len(accepted) > (attempts := sum(row.attempts for row in evidence.outbox_for[address])):
            yield f"{address} got {len(accepted)} messages from {attempts} attempts"


def _cause_of_extra(evidence, accepted):
    if accepted.mishap == DROPPED:
        return "the provider's answer was dropped"
    if accepted.mishap == UNDELIVERED:
        return "the first was reported undelivered"
    # A sender commits one send before it makes the next, so a crash excuses only the last on each connection.
    committed_by = min(accepted.sender_moved_on_at, accepted.at + LEASE_SECONDS)
    if any(start <= committed_by and accepted.at <= end for start, end in evidence.weather.crashes):
        return "a crash came between send and commit"
    return None


def all_settled(evidence):
    sent = {accepted.sent.id: accepted.sent for accepted in evidence.accepted}
    for row in evidence.outbox:
        if row.status == "stale" and (row.priority or not row.intent["opening"]):
            continue  # Its news went out in another message, or its turn had passed.
        reported = (
            status for status in ("undelivered", "delivered", "sent") if (row.provider_id, status) in evidence.callbacks
        )
        if row.status != (wanted := next(reported, "accepted")):
            yield f"outbox row {row.id} is {row.status}, not {wanted} {row.error}"
        elif (message := sent.get(row.provider_id)) is None or message.to != evidence.address_of[row.contact_id]:
            yield f"outbox row {row.id} never reached its contact"
    for address, seats in evidence.seats_of.items():
        texts = (each.sent.text for each in evidence.accepted_for[address] if each.mishap != UNDELIVERED)
        if (heard := sum(bool(RESULT.search(text)) for text in texts)) < len(seats):
            yield f"{address} heard the results of {heard} of their {len(seats)} games"
