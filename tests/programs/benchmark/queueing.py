"""Fills the pool to each size given, and times the database's side of a pass in seconds of the processor."""

import json
import sys
import time
from random import Random
from timeit import repeat

import django
from django.core.management import call_command

import mia_project  # noqa: F401 (it names the settings)

django.setup()

from games.matchmaking import passes, pool  # noqa: E402
from games.matchmaking.models import Wait  # noqa: E402
from games.matchmaking.pairing import HOUR  # noqa: E402
from games.models import Player  # noqa: E402
from notifications import timeline  # noqa: E402
from notifications.models import Consent, Contact  # noqa: E402
from tests.programs.simulation.pool import SCHEDULES  # noqa: E402


def fill(size, now):
    chance, numbers = Random(size), range(Wait.objects.count(), size)
    contacts = Contact.objects.bulk_create(
        Contact(channel="sms", address=f"+1999{number:07}", consent=Consent.GIVEN) for number in numbers
    )
    players = Player.objects.bulk_create(
        Player(preferred_contact=contact, admitted=True, created_at=now, **hours(chance.choice(SCHEDULES)))
        for contact in contacts
    )
    arrivals = ((player, now - chance.random() * 2 * HOUR) for player in players)
    Wait.objects.bulk_create(Wait(player=player, since=at, ready_at=at) for player, at in arrivals)


def hours(schedule):
    return {"zone": schedule.zone.key, "quiet_from": schedule.night[0], "quiet_until": schedule.night[1]}


def seconds(work, times):
    return min(repeat(work, setup="gc.enable()", timer=time.process_time, repeat=times, number=1))


def measure(size):
    fill(size, now := timeline.now())
    assert pool.seatable().count() == size
    table = list(Wait.objects.values_list("player", flat=True)[:4])
    return {
        "Loading and planning": seconds(lambda: passes.survey(now), 2),
        "Checking one table again": seconds(lambda: list(pool.seatable(table)), 20),
    }


if __name__ == "__main__":
    call_command("migrate", verbosity=0)
    print(json.dumps([measure(int(size)) for size in sys.argv[1:]]))
