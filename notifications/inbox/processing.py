"""Stores what people send, then hands it to the correspondent: once, and in each sender's order."""

import logging
from collections.abc import Callable, Sequence
from datetime import datetime

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from notifications import outbox, timeline
from notifications.channels import registry
from notifications.correspondent import correspondent
from notifications.inbox import proof
from notifications.models import Alias, Contact, InboundMessage
from notifications.outbox import alerts
from notifications.plumbing.prepared import Prepared, insert_unless_repeated, store
from notifications.plumbing.wakeups import SharedWakeUp, wake_inbox

log = logging.getLogger(__name__)
Status = InboundMessage.Status

LONGEST_STORED_TEXT = 8000
FAILURES_TO_SET_ASIDE = 3
SWEEP_BATCH = 500


@Prepared
def _status_of(message_id: int) -> QuerySet[InboundMessage]:
    return InboundMessage.objects.filter(pk=message_id).only("status")


def _is_waiting(message_id: int) -> bool:
    message = _status_of.first(message_id)
    return message is not None and message.status == Status.PENDING


_arrivals = SharedWakeUp(_is_waiting)


def receive(
    channel: str,
    provider_id: str,
    sender: str,
    text: str,
    *,
    subject: str = "",
    token: str = "",
    header_id: str = "",
    obstacle: str = "",
    opts_in: bool = False,
) -> bool:
    """Store a message, and say whether it was new."""
    message = InboundMessage(
        channel=channel,
        provider_id=_storable(provider_id, 255),
        sender=_storable(registry.get(channel).normalise(sender), 254),
        text=_storable(text, LONGEST_STORED_TEXT),
        subject=_storable(subject, 255),
        token=_storable(token.lower(), 64),
        header_id=_storable(header_id, 255),
        obstacle=obstacle,
        opts_in=opts_in,
        received_at=timeline.now(),
    )
    message.segments = registry.get(channel).cost(message.text)
    if message_id := insert_unless_repeated(message):
        _arrivals.wake_inbox(message_id)
    return message_id is not None


@Prepared
def _next_from_same_sender(message_id: int) -> QuerySet[InboundMessage]:
    sender = InboundMessage.objects.filter(pk=message_id).values("sender")
    waiting = InboundMessage.objects.filter(status=Status.PENDING, sender=sender[:1])
    return waiting.select_for_update().order_by("id")[:1]


@Prepared
def _next_from_anyone(after_id: int) -> QuerySet[InboundMessage]:
    """The oldest that no other worker has, and that is first in its sender's line."""
    pending = InboundMessage.objects.filter(status=Status.PENDING)
    earlier = pending.filter(sender=OuterRef("sender"), pk__lt=OuterRef("pk"))
    # `purged` is for the index. With `pk__gt`, SQLite may pass over that index and read every stored message.
    firsts = pending.filter(~Exists(earlier), purged=False).exclude(pk__lte=after_id)
    return firsts.select_for_update(skip_locked=True).order_by("received_at")[:1]


def process(message_id: int) -> None:
    """Handle the oldest waiting message of this one's sender."""
    _handle(lambda: _next_from_same_sender.first(message_id))


def process_others(most: int) -> int:
    """Handle up to so many of anyone's messages, and say how many there were."""
    handled, taken, after_id = 0, 0, 0

    def lock_next() -> InboundMessage | None:
        nonlocal taken
        taken = 0
        if message := _next_from_anyone.first(after_id):
            taken = message.pk
        return message

    while handled < most:
        try:
            if not _handle(lock_next):
                break
            handled += 1
        except OperationalError:
            if not taken:
                raise
            # A message that always upsets the database would otherwise head every batch, and end it.
            log.warning("The database refused inbound message %s. It is left to the sweep.", taken)
            after_id = taken
    return handled


def _handle(lock_next: Callable[[], InboundMessage | None]) -> bool:
    """Say whether there was a message."""
    message = None
    try:
        with transaction.atomic():
            if message := lock_next():
                message.status = Status.DONE
                received = proof.identify(message)
                if received.contact.via.has_window:
                    outbox.release([received.contact])  # This message has opened it.
                correspondent().handle(received)
                store(message, "status", "held_for", "outcome")
    except (OperationalError, InterfaceError):
        raise  # The database's trouble, not the message's. It stays pending for the sweep.
    except Exception as error:
        if message is None:
            raise
        log.exception("%s could not be handled.", message)
        _count_failure(message, error)
    return message is not None


def process_stuck() -> bool:
    """Handle one batch, and say whether there may be more. Queueing a task for each would swamp a busy worker."""
    # No pending row is purged, but saying so lets the database use `inbox_to_purge`.
    waiting = InboundMessage.objects.filter(status=Status.PENDING, purged=False)
    stuck = waiting.filter(received_at__lte=timeline.now() - timeline.ticks(1))
    batch = list(stuck.order_by("received_at", "id").values_list("id", flat=True)[:SWEEP_BATCH])
    for message_id in batch:
        process(message_id)
    return len(batch) == SWEEP_BATCH


def retry(messages: QuerySet[InboundMessage]) -> int:
    """Put messages that were set aside back in line."""
    return messages.filter(status=Status.SET_ASIDE).update(status=Status.PENDING, failures=0, error="")


def discard(messages: QuerySet[InboundMessage]) -> int:
    """Give up on messages that were set aside."""
    return messages.filter(status=Status.SET_ASIDE).update(status=Status.DONE)


def has_waiting(contacts: Sequence[Contact], deadline: datetime | None = None) -> bool:
    """Whether a message of theirs is unhandled. With a deadline, one sent in time and not yet fetched counts too."""
    # The channel is asked before the database. The other way round, a fetch that ended in between would be missed.
    if deadline and any(via.may_hold_unread(deadline) for via in {each.via for each in contacts}):
        return True
    return _sent_by(contacts).filter(status=Status.PENDING).exists()


def has_set_aside(contacts: Sequence[Contact], since: datetime) -> bool:
    if any(via.has_lost_a_reply(since) for via in {each.via for each in contacts}):
        return True
    return _sent_by(contacts).filter(status=Status.SET_ASIDE, received_at__gte=since).exists()


def has_held_reply(contacts: Sequence[Contact], since: datetime) -> bool:
    """Whether a reply is held because it came from an address that they have yet to confirm."""
    held = InboundMessage.objects.filter(held_for__in=contacts, status=Status.HELD, received_at__gte=since)
    return held.exclude(token="").exists()


def has_more_after(message: InboundMessage) -> bool:
    return InboundMessage.objects.filter(status=Status.PENDING, sender=message.sender, pk__gt=message.pk).exists()


def _sent_by(contacts: Sequence[Contact]) -> QuerySet[InboundMessage]:
    aliases = Alias.objects.filter(contact__in=contacts, confirmed=True).values("address")
    return InboundMessage.objects.filter(Q(sender__in=[each.address for each in contacts]) | Q(sender__in=aliases))


@transaction.atomic
def _count_failure(message: InboundMessage, error: Exception) -> None:
    row = InboundMessage.objects.filter(pk=message.pk, status=Status.PENDING)
    row.update(failures=F("failures") + 1, error=type(error).__name__)
    if row.filter(failures__gte=FAILURES_TO_SET_ASIDE).update(status=Status.SET_ASIDE):
        alerts.raise_alert("set_aside", type(error).__name__)
    else:
        wake_inbox(message.pk)


def _storable(text: str, longest: int) -> str:
    # PostgreSQL refuses NUL, and no database takes half of a surrogate pair.
    return text[:longest].replace("\0", "").encode(errors="replace").decode()
