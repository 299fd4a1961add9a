"""Limits on how often something may happen."""

import hashlib
from datetime import datetime, timedelta
from enum import Enum, auto

from django.conf import settings
from django.db import transaction

from notifications import timeline
from notifications.models import Allowance, Contact
from notifications.models.contacts import mailbox_of
from notifications.plumbing.prepared import store

MISSES_ARE_REMEMBERED_FOR = timedelta(days=1)
MOST_MISSES_COUNTED = 100
ANSWERS_TO_UNPROVEN_MAIL = 3, timedelta(days=1)


class Pace(Enum):
    WITHIN_LIMIT = auto()
    JUST_OVER = auto()
    JUST_OVER_THE_DAY = auto()
    FAR_OVER = auto()


@transaction.atomic
def allow(what: str, most: int, period: timedelta) -> bool:
    """Use up one of `most` for this period. `what` is stored hashed, so it may hold an address."""
    now = timeline.now()
    allowance, _ = Allowance.objects.select_for_update().get_or_create(key=_key(what), defaults={"renews_at": now})
    if allowance.renews_at <= now:
        allowance.used, allowance.renews_at = 0, now + period
    if allowance.used >= most:
        return False
    allowance.used += 1
    allowance.save()
    return True


def allow_unproven(contact: Contact, *, is_question: bool = False) -> bool:
    """For answering mail whose From anyone could have typed. A mailbox's tags do not multiply its allowance.

    Questions are counted apart, so that a newcomer who began with a few hellos can still confirm a JOIN.
    """
    return allow(_unproven(contact, is_question), *ANSWERS_TO_UNPROVEN_MAIL)


def renew_unproven(contact: Contact) -> None:
    """For when the mailbox's owner has shown that they read our mail and want it."""
    Allowance.objects.filter(key__in=[_key(_unproven(contact, each)) for each in (False, True)]).delete()


def forget_expired() -> None:
    Allowance.objects.filter(renews_at__lt=timeline.now() - timedelta(hours=1)).delete()


def count_message(contact: Contact, received_at: datetime) -> Pace:
    """Count by arrival, so that working off a backlog does not look like a flood."""
    if contact.burst_started_at is None or received_at - contact.burst_started_at >= timedelta(minutes=1):
        contact.burst_started_at, contact.burst_size = received_at, 0
    if contact.day_started_at is None or received_at - contact.day_started_at >= timedelta(days=1):
        contact.day_started_at, contact.day_size = received_at, 0
    contact.burst_size += 1
    over_the_minute = contact.burst_size - settings.MIA_MESSAGES_PER_MINUTE
    contact.day_size += over_the_minute <= 1  # What is ignored costs nothing.
    over_the_day = contact.day_size - settings.MIA_MESSAGES_PER_DAY
    contact.heard_at = received_at
    store(contact, "heard_at", "burst_started_at", "burst_size", "day_started_at", "day_size")
    if max(over_the_minute, over_the_day) > 1:
        return Pace.FAR_OVER
    if over_the_day > 0:
        return Pace.JUST_OVER_THE_DAY
    return Pace.JUST_OVER if over_the_minute > 0 else Pace.WITHIN_LIMIT


def count_miss(contact: Contact) -> int:
    """How many of their messages in a row were not understood, with this one."""
    now = timeline.now()
    is_fresh_start = contact.last_hint_at is None or now - contact.last_hint_at >= MISSES_ARE_REMEMBERED_FOR
    contact.hints_in_a_row = 1 if is_fresh_start else min(contact.hints_in_a_row + 1, MOST_MISSES_COUNTED)
    contact.last_hint_at = now
    contact.save(update_fields=["hints_in_a_row", "last_hint_at"])
    return contact.hints_in_a_row


def reset_misses(contact: Contact) -> None:
    if contact.hints_in_a_row:
        contact.hints_in_a_row = 0
        contact.save(update_fields=["hints_in_a_row"])


def _unproven(contact: Contact, is_question: bool) -> str:
    return f"unproven {'questions' if is_question else 'answers'} {mailbox_of(contact.address)}"


def _key(what: str) -> str:
    return hashlib.sha256(what.encode()).hexdigest()
