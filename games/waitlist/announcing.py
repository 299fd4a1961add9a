"""An announcement, from its draft to its last copy. `feeding.py` decides when there is room for more copies."""

import hashlib
from dataclasses import asdict, dataclass

from django.conf import settings
from django.db import transaction
from django.db.models import Count, Exists, F, Max, OuterRef, Q, QuerySet

from games.addresses import read_address
from games.waitlist import admission
from games.waitlist.models import Announcement, Audience, Copy, Entry
from games.waitlist.operator_text import paragraphs_in
from notifications import outbox, timeline
from notifications.models import Channel, Consent, Contact, OutboundMessage, Priority
from notifications.outbox.delivery import IN_DOUBT
from notifications.wording import phrase

Status, MessageStatus = Announcement.Status, OutboundMessage.Status

HELD = (MessageStatus.READY, MessageStatus.RETRYING)
UNSENT = (*HELD, MessageStatus.SENDING)


class CannotSend(Exception):
    """Its words are for the operator."""


@dataclass(frozen=True)
class Progress:
    state: str
    done: int
    expected: int
    failed: int = 0
    retrying: int = 0
    in_doubt: int = 0
    is_invitation: bool = False  # Then `done` counts people who were let in, whatever became of their welcome.

    @property
    def settled(self) -> int:
        return self.done if self.is_invitation else self.done + self.failed + self.in_doubt

    def __str__(self) -> str:
        mishaps = {"failed or opted out": self.failed, "in doubt": self.in_doubt, "to be tried again": self.retrying}
        said = ", ".join(f"{count:,} {words}" for words, count in mishaps.items() if count)
        verb, joint = ("invited", ". Welcomes: ") if self.is_invitation else ("sent", ", ")
        return f"{self.state}: {self.done:,} of {self.expected:,} {verb}{joint if said else ''}{said}"


def readers(audience: str) -> QuerySet[Contact]:
    """Confirmed and subscribed mailboxes, one to a player: the one that they prefer, or else their oldest."""
    is_confirmed = Q(waitlist_entry__confirmed_at__isnull=False)
    is_let_in = Q(owner__player__admitted=True)
    chosen = {
        Audience.WAITING: is_confirmed & Q(waitlist_entry__invited_at=None) & ~is_let_in,
        Audience.INVITED: Q(waitlist_entry__invited_at__isnull=False),
        Audience.PLAYERS: Q(owner__isnull=False),
    }[Audience(audience)]
    mailboxes = Contact.objects.filter(
        chosen, channel=Channel.EMAIL, consent=Consent.GIVEN, owner__player__banned_at=None
    )
    is_preferred = Q(owner__player__preferred_contact=F("pk"))
    better = mailboxes.filter(is_preferred | Q(pk__lt=OuterRef("pk")), owner__player=OuterRef("owner__player"))
    return mailboxes.filter(is_preferred | ~Exists(better))


def digest_of(audience: str, subject: str, text: str) -> str:
    return hashlib.sha256("\0".join([audience, subject, text]).encode()).hexdigest()


def write(audience: str, subject: str, text: str) -> Announcement:
    """The same words to the same audience are one announcement, so this may return one that has been sent."""
    words = {"audience": audience, "subject": subject, "text": text}
    return Announcement.objects.get_or_create(digest=digest_of(**words), defaults=words)[0]


@transaction.atomic
def rewrite(draft: Announcement, audience: str, subject: str, text: str) -> Announcement:
    """Each wording has its own id, so a Send button on an old preview cannot send words that it did not show."""
    written = write(audience, subject, text)
    if written != draft:
        Announcement.objects.filter(pk=draft.pk, status=Status.DRAFT).delete()
    return written


def notice_of(announcement: Announcement, *, is_test: bool = False) -> outbox.Notice:
    subject = phrase("announcements.subject", words=announcement.subject, is_test=is_test)
    body = phrase("announcements.body", paragraphs=paragraphs_in(announcement.text))
    topic = f"announcement{'-test' if is_test else ''}:{announcement.pk}"
    return outbox.Notice(subject, body, topic, trusts_links=True)


@transaction.atomic
def send_test(announcement: Announcement, typed: str) -> None:
    _require_email()
    if (address := read_address(typed)) is None:
        raise CannotSend("A test needs an email address, other than the game's own.")
    contact, _ = Contact.objects.get_or_create(channel=Channel.EMAIL, address=address)
    if not contact.is_reachable:
        raise CannotSend("That address has unsubscribed or bounced, so no test was sent.")
    outbox.notify(contact, notice_of(announcement, is_test=True), Priority.NEWS)


def start(announcement: Announcement) -> bool:
    """False if it had been started already."""
    _require_email()
    draft = Announcement.objects.filter(pk=announcement.pk, status=Status.DRAFT)
    if not draft.exists():
        return False
    newest = Contact.objects.aggregate(newest=Max("pk"))["newest"]
    if not (expected := readers(announcement.audience).count()):
        raise CannotSend("Nobody is in that audience, so nothing was sent.")
    return bool(draft.update(status=Status.FEEDING, started_at=timeline.now(), expected=expected, last_contact=newest))


@transaction.atomic
def invite_everyone(note: str = "") -> Announcement:
    """Everyone who is waiting at this moment. It takes its turn among the announcements, and shows as one."""
    _require_email()
    if running := Announcement.objects.filter(is_invitation=True, status=Status.FEEDING).first():
        raise CannotSend(f"Everyone is being invited already, by announcement {running.pk}.")
    if not (expected := Entry.objects.queue().count()):
        raise CannotSend("Nobody is waiting.")
    return Announcement.objects.create(
        is_invitation=True,
        audience=Audience.WAITING,
        subject="Invitation",
        text=note,
        status=Status.FEEDING,
        started_at=timeline.now(),
        expected=expected,
    )


def feed(announcement: Announcement, most: int) -> None:
    """The caller holds its row. The copies and the cursor commit together, so a crash neither repeats nor skips."""
    if announcement.is_invitation:
        fed = admission.invite_next(
            most, announcement.text, confirmed_by=announcement.started_at, priority=Priority.BULK
        )
        welcomes = OutboundMessage.objects.filter(
            status=MessageStatus.READY, channel=Channel.EMAIL, priority=Priority.BULK, copy=None
        ).filter(intent__topic=admission.WELCOME_TOPIC)
        Copy.objects.bulk_create(Copy(message=message, announcement=announcement) for message in welcomes.only("pk"))
        is_last = not Entry.objects.queue().filter(confirmed_at__lte=announcement.started_at).exists()
    else:
        rest = readers(announcement.audience).filter(pk__gt=announcement.cursor, pk__lte=announcement.last_contact)
        batch = list(rest.annotate(player_id=F("owner__player")).order_by("pk")[:most])
        told = _already_told(announcement, {each.player_id for each in batch})
        fed = _queue_copies(announcement, [each for each in batch if each.player_id not in told])
        announcement.cursor = batch[-1].pk if batch else announcement.cursor
        is_last = len(batch) < most
    announcement.fed += fed
    announcement.status = Status.FED if is_last else Status.FEEDING
    announcement.save(update_fields=["fed", "cursor", "status"])


@transaction.atomic
def stop(announcement: Announcement) -> bool:
    """Copies in the outbox are taken back. Whoever has not had their welcome goes back to their place."""
    started = Announcement.objects.filter(pk=announcement.pk, status__in=[Status.FEEDING, Status.FED])
    if (found := started.select_for_update().first()) is None:
        return False
    copies = OutboundMessage.objects.filter(copy__announcement=found).values("pk")
    # The status is tested outside the subquery, so that PostgreSQL tests it again after waiting for a sender.
    held = OutboundMessage.objects.filter(pk__in=copies, status__in=HELD)
    if found.is_invitation:
        taken_back = admission.take_back(held)
        started.update(fed=F("fed") - taken_back)
    else:
        taken_back = held.update(status=MessageStatus.STALE, due_at=None)
    return bool((taken_back or found.status == Status.FEEDING) and started.update(status=Status.STOPPED))


def stop_after_restore() -> list[Announcement]:
    """A restored database does not know who has had a copy since. An invitation goes on, as it lets its readers in."""
    started = Announcement.objects.filter(is_invitation=False, status__in=[Status.FEEDING, Status.FED])
    return [each for each in started.order_by("pk") if stop(each)]


@transaction.atomic
def resume(announcement: Announcement) -> bool:
    _require_email()
    if not Announcement.objects.filter(pk=announcement.pk, status=Status.STOPPED).update(status=Status.FEEDING):
        return False
    taken_back = OutboundMessage.objects.filter(copy__announcement=announcement, status=MessageStatus.STALE)
    words = asdict(notice_of(announcement))  # After a long stop, the rows' own have been erased.
    taken_back.update(status=MessageStatus.READY, created_at=timeline.now(), intent=words, purged=False)
    return True


def progress_of(announcement: Announcement) -> Progress:
    counts = announcement.copies.aggregate(
        sent=Count("pk", filter=Q(message__status__in=OutboundMessage.TAKEN)),
        unsent=Count("pk", filter=Q(message__status__in=UNSENT)),
        failed=Count("pk", filter=Q(message__status=MessageStatus.FAILED) & ~Q(message__error=IN_DOUBT)),
        in_doubt=Count("pk", filter=Q(message__error=IN_DOUBT)),
        retrying=Count("pk", filter=Q(message__status__in=UNSENT) & ~Q(message__error="")),
    )
    sent, unsent = counts.pop("sent"), counts.pop("unsent")
    is_sending = announcement.status == Status.FEEDING or (announcement.status == Status.FED and unsent)
    state = "Sending" if is_sending else "Stopped" if announcement.status == Status.STOPPED else "Finished"
    done = announcement.fed if announcement.is_invitation else sent
    return Progress(state, done, announcement.expected, is_invitation=announcement.is_invitation, **counts)


def summary_of(announcement: Announcement) -> str:
    return "Draft" if announcement.status == Status.DRAFT else str(progress_of(announcement))


def _already_told(announcement: Announcement, player_ids: set[int]) -> set[int]:
    """A player who has merged accounts or changed mailbox midway may have had their copy at another address."""
    # Naming the announcement in the query would let the database start from all of its copies, for every batch.
    copies = Copy.objects.filter(message__contact__owner__player__in=player_ids)
    pairs = copies.values_list("message__contact__owner__player", "announcement")
    return {player_id for player_id, copy_of in pairs if copy_of == announcement.pk}


def _queue_copies(announcement: Announcement, contacts: list[Contact]) -> int:
    intent = asdict(notice_of(announcement))
    messages = [outbox.addressed(contact, intent, Priority.BULK) for contact in contacts]
    for message in messages:
        message.is_notice = True
    outbox.enqueue(messages)
    Copy.objects.bulk_create(Copy(message=message, announcement=announcement) for message in messages)
    return len(messages)


def _require_email() -> None:
    if Channel.EMAIL not in settings.MIA_SENDERS:
        raise CannotSend("Email is off, so nothing was sent.")
