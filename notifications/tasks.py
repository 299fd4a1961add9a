"""Celery's entry points. The database holds the work, so a task that is lost or doubled changes nothing."""

from celery import shared_task
from django.conf import settings

from notifications import inbox, limits, retention
from notifications.channels import registry
from notifications.inbox import proof
from notifications.outbox import delivery, reports
from notifications.plumbing.lanes import Lanes
from notifications.plumbing.wakeups import keeping_one_channel, wake_inbox, wake_outbox

READ_BATCH = 8

_lanes: dict[str, Lanes] = {}
_stuck_lane = Lanes(1)


@shared_task
def process(message_id: int) -> None:
    """Handles a batch: this message, then others that wait. Each has its own transaction, and so its own locks."""
    with keeping_one_channel() as kept:
        inbox.process(message_id)
        others = inbox.process_others(READ_BATCH)
    if others == READ_BATCH:
        wake_inbox(message_id)  # Another thread reads on, while this one sends the answers.
    if kept.channel:
        # At a slow provider, a batch's answers must not all queue in this one lane.
        for _ in range(min(others, _lanes_of(kept.channel).free - 1)):
            wake_outbox(kept.channel)
        deliver(kept.channel)


@shared_task
def deliver(channel: str) -> None:
    _lanes_of(channel).drain(lambda: delivery.deliver_next(channel))


def _lanes_of(channel: str) -> Lanes:
    return _lanes.setdefault(channel, Lanes(settings.MIA_SEND_LANES))


@shared_task
def sweep() -> None:
    reports.apply_early()
    delivery.requeue_due()
    for channel in delivery.channels_with_work():
        for _ in range(settings.MIA_SEND_LANES):
            wake_outbox(channel)
    _stuck_lane.drain(inbox.process_stuck)


@shared_task
def tidy() -> None:
    proof.expire_held()
    for channel in settings.MIA_SENDERS:
        registry.get(channel).tidy()
    limits.forget_expired()
    retention.purge()
