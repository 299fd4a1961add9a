"""A list of addresses that was gathered elsewhere. Each is asked once to confirm, and is a stranger until it does."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from django.db import transaction
from django.db.models import F, Q, QuerySet, Value
from django.db.models.functions import Replace

from games.address_lists import Row
from games.addresses import fingerprint, read_address, spellings_of
from games.moderation.models import BannedAddress
from games.services.people import players
from games.waitlist.announcing import HELD
from games.waitlist.models import LINK_LIFE, Entry, ImportMark
from games.waitlist.replies import OFFER_TOPIC
from notifications import outbox
from notifications.models import Alias, Channel, Consent, Contact, OutboundMessage, Priority
from notifications.wording import phrase, public_url

BATCH = 2000
TAKEN_BACK_AT_ONCE = 100
CONFIRMATION = "waitlist.imported"


class Skip(StrEnum):
    NO_ADDRESS = "no email address"
    MALFORMED = "not an address that we can write to"
    REPEAT = "the same mailbox as an earlier line"
    OPTED_OUT = "unsubscribed"
    LEFT_ELSEWHERE = "opted out or bounced, according to the list"
    DEAD = "bounced"
    BANNED = "banned"
    UNCONFIRMED = "asked already, and has not confirmed"
    KNOWN = "signed up here already"
    MARKED = "imported before, or deleted"  # One reason for both, so that a list cannot be used to find who left.


@dataclass(frozen=True, slots=True)
class Skipped:
    line: int
    shown: str
    reason: Skip


@dataclass
class Plan:
    """What importing a list would do."""

    addresses: list[str] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    opted_out: list[str] = field(default_factory=list)  # According to the list. No later one may bring them in.

    @property
    def reasons(self) -> list[tuple[Skip, int]]:
        return Counter(each.reason for each in self.skipped).most_common()


def plan(rows: Iterable[Row]) -> Plan:
    """Changes nothing. Mailboxes are compared by fingerprint, so a +tag or a dot at Gmail gets around no opt-out."""
    closed = dict.fromkeys(_read(ImportMark.objects.all(), "fingerprint"), Skip.MARKED)
    closed |= dict.fromkeys(map(fingerprint, _read(Alias.objects.filter(confirmed=True), "address")), Skip.KNOWN)
    closed |= _closed_among(Contact.objects.all())
    closed |= dict.fromkeys(_read(BannedAddress.objects.all(), "fingerprint"), Skip.BANNED)
    rows = list(rows)  # An opt-out also holds for the lines above it.
    result = Plan(opted_out=[address for row in rows if row.has_opted_out and (address := read_address(row.email))])
    closed |= dict.fromkeys(map(fingerprint, result.opted_out), Skip.LEFT_ELSEWHERE)
    for row in rows:
        if (address := read_address(row.email)) is None:
            reason = Skip.MALFORMED if row.email else Skip.NO_ADDRESS
            result.skipped.append(Skipped(row.line, row.email or row.name or row.phone, reason))
        elif (mark := fingerprint(address)) in closed:
            result.skipped.append(Skipped(row.line, row.email, closed[mark]))
        else:
            closed[mark] = Skip.REPEAT
            result.addresses.append(address)
    return result


def carry_out(planned: Plan, source: str = "") -> None:
    """A transaction to a batch, so that no move waits for it. If it breaks off, importing again adds the rest."""
    never_import(planned.opted_out)
    for start in range(0, len(planned.addresses), BATCH):
        batch = planned.addresses[start : start + BATCH]
        marks = [ImportMark(fingerprint=fingerprint(each), address=each, source=source) for each in batch]
        ImportMark.objects.bulk_create(marks, ignore_conflicts=True)


def unasked() -> QuerySet[ImportMark]:
    return ImportMark.objects.exclude(address="")


def count_unasked() -> int:
    return unasked().count() + _unsent().count()


def stop() -> int:
    """Forgets those whose confirmation has not gone, so a later import may bring them back."""
    forgotten = unasked().delete()[0]  # First, so that no more reach the outbox.
    while taken_back := _take_back_some():
        forgotten += taken_back
    return forgotten


def _unsent() -> QuerySet[OutboundMessage]:
    """Confirmations in the outbox, less those of people who have since signed up or opted out by themselves."""
    return OutboundMessage.objects.filter(
        status__in=HELD,
        channel=Channel.EMAIL,
        priority=Priority.BULK,
        intent__body__name=CONFIRMATION,
        contact__consent=Consent.GIVEN,
        contact__waitlist_entry__confirmed_at=None,
        contact__waitlist_entry__link_sent_at__lte=F("created_at"),
    )


@transaction.atomic
def _take_back_some() -> int:
    # A contact is locked before its messages elsewhere, so this must wait for neither.
    free = _unsent().select_related("contact").select_for_update(skip_locked=True, of=["self", "contact"])
    messages = list(free[:TAKEN_BACK_AT_ONCE])
    contacts = [each.contact for each in messages]
    OutboundMessage.objects.filter(pk__in=[each.pk for each in messages]).delete()
    ImportMark.objects.filter(fingerprint__in=[fingerprint(each.address) for each in contacts]).delete()
    Entry.objects.filter(contact__in=contacts, confirmed_at=None).delete()
    Contact.objects.filter(pk__in=[each.pk for each in contacts], owner=None, outbox=None, waitlist_entry=None).delete()
    return len(messages)


def never_import(addresses: Iterable[str]) -> None:
    """For addresses that are being erased or opted out elsewhere, which an old list would otherwise bring back."""
    marks = sorted({fingerprint(each) for each in addresses if "@" in each})
    for start in range(0, len(marks), BATCH):
        ImportMark.objects.bulk_create(
            [ImportMark(fingerprint=mark) for mark in marks[start : start + BATCH]],
            update_conflicts=True,
            unique_fields=["fingerprint"],
            update_fields=["address", "source"],
        )


def ask_next(most: int) -> bool:
    """Says whether there was anyone. Hours may have passed since the import, so each is checked again."""
    batch = list(unasked().select_for_update(skip_locked=True).order_by("pk")[:most])
    spellings = [each.replace(".", "") for mark in batch for each in spellings_of(mark.address)]
    alike = Contact.objects.alias(undotted=Replace("address", Value("."), Value(""))).filter(undotted__in=spellings)
    closed = _closed_among(Contact.objects.filter(pk__in=list(alike.values_list("pk", flat=True))))  # One scan.
    for mark in batch:
        if mark.fingerprint not in closed and not players.is_banned(mark.address):
            _ask(mark)
    ImportMark.objects.filter(pk__in=[mark.pk for mark in batch]).update(address="", source="")
    return bool(batch)


def confirmation(key: str, source: str) -> outbox.Notice:
    body = phrase(CONFIRMATION, link=public_url("waitlist-confirm", key), days=LINK_LIFE.days, source=source)
    return outbox.Notice(phrase("waitlist.imported_subject"), body, OFFER_TOPIC)


def _ask(mark: ImportMark) -> None:
    contact, _ = Contact.objects.get_or_create(channel=Channel.EMAIL, address=mark.address)
    outbox.notify(contact, confirmation(Entry.objects.of(contact).key, mark.source), Priority.BULK)


def _closed_among(contacts: QuerySet[Contact]) -> dict[str, Skip]:
    """By fingerprint. An address that a friend merely invited is open."""
    mailboxes = contacts.filter(channel=Channel.EMAIL)
    subscribed = mailboxes.filter(consent=Consent.GIVEN)
    kinds = {  # Of several spellings of one mailbox, the last kind counts.
        Skip.UNCONFIRMED: subscribed.filter(waitlist_entry__isnull=False, waitlist_entry__confirmed_at=None),
        Skip.KNOWN: subscribed.filter(Q(owner__isnull=False) | Q(waitlist_entry__confirmed_at__isnull=False)),
        Skip.DEAD: mailboxes.filter(consent=Consent.DEAD),
        Skip.OPTED_OUT: mailboxes.filter(consent=Consent.WITHDRAWN),
    }
    return {fingerprint(address): reason for reason, rows in kinds.items() for address in _read(rows, "address")}


def _read(rows: QuerySet[Contact | Alias | ImportMark | BannedAddress], column: str) -> Iterator[str]:
    """In batches, since behind PgBouncer there is no cursor."""
    rest = ordered = rows.order_by("pk").values_list("pk", column)
    while True:
        batch = list(rest[:BATCH])
        yield from (value for _, value in batch)
        if len(batch) < BATCH:
            return
        rest = ordered.filter(pk__gt=batch[-1][0])
