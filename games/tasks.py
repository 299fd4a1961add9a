from celery import shared_task, signals

from games.bots.choice import warm_up
from games.services.timing import sweep
from notifications.plumbing.lanes import Lanes

_lane = Lanes(1)


@shared_task
def run_clocks() -> None:
    _lane.drain(sweep.run_batch)


@signals.worker_init.connect
def _warm_up_bots(**_: object) -> None:
    warm_up()
