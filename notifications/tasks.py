"""Celery's entry points. The database holds the work, so a task that is lost or doubled changes nothing."""

from celery import shared_task
from django.conf import settings

from notifications import inbox, limits, retention
from notifications.channels import registry
from notifications.inbox import proof
from notifications.outbox import delivery, reports
from notifications.plumbing.lanes import Lanes
from notifications.plumbing.wakeups import keeping_one_channel, wake_outbox

_lanes: dict[str, Lanes] = {}
_stuck_lane = Lanes(1)


@shared_task
def process(message_id: int) -> None:
    with keeping_one_channel() as kept:
        inbox.process(message_id)
    if kept.channel:
        deliver(kept.channel)


@shared_task
def deliver(channel: str) -> None:
    lanes = _lanes.setdefault(channel, Lanes(settings.MIA_SEND_LANES))
    lanes.drain(lambda: delivery.deliver_next(channel))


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
