"""Takes a player out of everyone else's stored messages.

Rows are searched with no lock held. Each one that changes is then locked and rewritten in a transaction of its own.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from django.db import transaction
from django.db.models import Model, Q, QuerySet
from django.utils.html import escape

from games.accounts.redaction import ERASED, Redaction, whole_words
from games.accounts.traces import Traces, table_of
from games.models import FormerSeat, Remark
from games.moderation.models import Report
from games.support.models import Note
from notifications.models import Alias, Contact, InboundMessage, OutboundMessage
from notifications.simulator import models as simulator

BATCH = 500

Fields = dict[str, object]
Row = TypeVar("Row", bound=Model)


def erase(traces: Traces) -> None:
    if not traces.addresses:
        return  # Another request has just deleted the account.
    company = Contact.objects.filter(pk__in=traces.company)
    readers = dict(Alias.objects.filter(contact__in=company).values_list("address", "contact"))
    readers |= dict(company.values_list("address", "pk"))

    def as_known_to(address: str) -> Redaction:
        return traces.redaction(readers.get(address), None)

    _forget_addresses(traces.addresses)
    simulated = simulator.Message.objects.select_related("device")
    _rewrite(simulated, lambda row: _simulated(traces, as_known_to(row.device.address), row))
    outbox = OutboundMessage.objects.filter(purged=False)
    _rewrite(outbox.filter(intent__author_id=traces.player_id), _without_their_words)
    _rewrite(
        outbox.filter(Q(contact__in=traces.company) | _may_hold(traces.addresses, "intent", "body")),
        partial(_outbound, traces),
    )
    inbox = InboundMessage.objects.filter(purged=False)
    _rewrite(
        inbox.filter(Q(sender__in=list(readers)) | _may_hold(traces.addresses, "text", "subject")),
        lambda row: _typed(as_known_to(row.sender), row),
    )
    notes = Note.objects.filter(_may_hold(traces.addresses, "words"))
    _rewrite(notes, lambda row: {"words": Redaction(traces.addresses).of_addresses(row.words)})
    remarks = Remark.objects.filter(_may_hold(traces.addresses, "text"))
    _rewrite(remarks, lambda row: {"text": Redaction(traces.addresses).of_addresses(row.text)})
    _redact_evidence(traces.addresses)


def _redact_evidence(addresses: set[str]) -> None:
    """What is kept for the operator holds their names and words, but no address."""
    clean = Redaction(addresses).of_addresses

    def remarks(row: Report | FormerSeat) -> Fields:
        return {"remarks": [each | {"text": clean(each["text"])} for each in row.remarks]}

    reports = Report.objects.filter(_may_hold(addresses, "reason", "remarks"))
    _rewrite(reports, lambda row: {"reason": clean(row.reason), **remarks(row)})
    _rewrite(FormerSeat.objects.filter(_may_hold(addresses, "remarks")), remarks)


def _rewrite(rows: QuerySet[Row], redacted: Callable[[Row], Fields]) -> None:
    ids = list(rows.values_list("pk", flat=True))
    for start in range(0, len(ids), BATCH):
        for found in rows.filter(pk__in=ids[start : start + BATCH]):
            if any(getattr(found, field) != value for field, value in redacted(found).items()):
                with transaction.atomic():
                    if row := rows.filter(pk=found.pk).select_for_update(of=["self"]).first():
                        rows.filter(pk=row.pk).update(**redacted(row))


def _may_hold(addresses: set[str], *fields: str) -> Q:
    """A rough sieve: a mailbox up to its @, or a number's last digits however they are spaced."""
    parts = (
        re.escape(each.rpartition("@")[0]) + "@" if "@" in each else "[ ().-]*".join(map(re.escape, each[-6:]))
        for each in addresses
    )
    pattern = "|".join(parts)
    return Q(*((f"{field}__iregex", pattern) for field in fields), _connector=Q.OR)


def _forget_addresses(addresses: set[str]) -> None:
    Alias.objects.filter(address__in=addresses, confirmed=False).delete()  # They answered a friend's forwarded mail.
    simulator.Message.objects.filter(device__address__in=addresses).delete()
    simulator.Device.objects.filter(address__in=addresses, owner="").delete()  # The simulator's own cast stays.


def _outbound(traces: Traces, message: OutboundMessage) -> Fields:
    table_id = table_of(message)
    redaction = traces.redaction(message.contact_id, table_id)
    intent = redaction.of_intent(message.intent)
    if table_id not in traces.tables and intent == message.intent:
        redaction = Redaction(traces.addresses)  # Away from their tables, only a letter's facts can have named them.
    return {"intent": intent, "body": redaction.of_sent(message.body)}


def _without_their_words(message: OutboundMessage) -> Fields:
    opening = [each | {"facts": each["facts"] | {"text": ERASED}} for each in message.intent["opening"]]
    return {"intent": message.intent | {"opening": opening}, "body": ""}


def _typed(redaction: Redaction, message: InboundMessage | simulator.Message) -> Fields:
    return {"text": redaction.of_typed(message.text), "subject": redaction.of_typed(message.subject)}


def _simulated(traces: Traces, redaction: Redaction, message: simulator.Message) -> Fields:
    if message.typed:
        return _typed(redaction, message)
    if sent := OutboundMessage.objects.filter(provider_id=f"simulated-{message.pk}", purged=False).first():
        if sent.intent.get("author_id") == traces.player_id:
            return {"text": "", "html": ""}
        redaction = traces.redaction(sent.contact_id, table_of(sent))
    text = redaction.of_sent(message.text)
    is_pictured = redaction.names and whole_words([*map(escape, redaction.names)]).search(message.html)
    return {"text": text, "html": "" if is_pictured or text != message.text else message.html}
