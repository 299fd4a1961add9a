"""Times moves and idle sweeps inside one process, with no broker or provider to hide the database's share."""

import json
import time
import uuid
from statistics import median

import django

from mia_project import celery_app

django.setup()

from games import tasks as clock_tasks  # noqa: E402
from games.engine.state import Step  # noqa: E402
from games.models import Table  # noqa: E402
from notifications import inbox, tasks  # noqa: E402
from notifications.models import InboundMessage  # noqa: E402
from notifications.outbox import delivery  # noqa: E402

SAMPLES = 60


class Nowhere:
    def send(self, envelope):
        return uuid.uuid4().hex


def seconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def run_tasks_here():
    celery_app.conf.update(CELERY_TASK_ALWAYS_EAGER=True)
    delivery.sender_for = lambda channel: Nowhere()


def next_move(table=None):
    table = table or Table.objects.filter(pk__lt=1000, status="playing").order_by("event_count").first()
    state = table.state
    text = state.legal_claims[0].digits if state.step is Step.CLAIM else "CALL" if state.previous_claim else "ROLL"
    return table.seats.get(position=state.mover).player.preferred_contact.address, text


def move(phone, text):
    inbox.receive("sms", uuid.uuid4().hex, phone, text)


def sweep():
    tasks.sweep()
    clock_tasks.run_clocks()


if __name__ == "__main__":
    run_tasks_here()
    sweep()
    moves = [seconds(move, *next_move()) for _ in range(SAMPLES)]
    assert not InboundMessage.objects.filter(status="pending").exists()
    print(json.dumps({"A move": median(moves), "An idle sweep": median(seconds(sweep) for _ in range(SAMPLES))}))
