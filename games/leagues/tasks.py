from celery import shared_task

from games.leagues import rounds
from notifications.plumbing.lanes import Lanes

_lane = Lanes(1)


@shared_task
def run_rounds() -> None:
    _lane.drain(rounds.run)
