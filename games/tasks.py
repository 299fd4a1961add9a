from celery import shared_task

from games.services import alarms
from notifications.lanes import Lanes

_lane = Lanes(1)


@shared_task
def run_clocks() -> None:
    _lane.drain(alarms.ring_due)
