from celery import shared_task

from games.matchmaking import passes
from notifications.plumbing.lanes import Lanes

_lane = Lanes(1)


@shared_task
def match() -> None:
    _lane.drain(passes.run)
