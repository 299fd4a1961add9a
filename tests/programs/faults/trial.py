"""One run in one mode: start the product, play through the storm, and gather the evidence."""

import csv
import math
import time
from contextlib import ExitStack, suppress
from functools import partial
from random import Random

import requests

from tests.programs.faults.audit.evidence import Evidence
from tests.programs.faults.carrier import Carrier
from tests.programs.faults.database import Database
from tests.programs.faults.players import Crowd
from tests.programs.faults.provider import Provider
from tests.programs.faults.sabotage import copy_product
from tests.programs.faults.storm import Storm
from tests.programs.faults.tally import Tally
from tests.support.rig.deployments import Embedded, ScaledOut
from tests.support.rig.servers import Postgres, Redis
from tests.support.stand_ins.accounts import GAME_NUMBER

MODES = ("scaled-out", "embedded")


def run_trial(mode, plan, seed, folder, sabotage, give_up):
    tally, root = Tally(), copy_product(folder / "product", sabotage)
    with ExitStack() as stack:
        provider = stack.enter_context(Provider(plan, Random(f"{seed} provider"), tally))
        environment = provider.environment("twilio", "postmark") | plan.environment
        environment["TWILIO_WHATSAPP_NUMBER"] = GAME_NUMBER
        if mode == "embedded":
            postgres = broker = None
            deployment = Embedded(folder, environment, root)
        else:
            postgres, broker = stack.enter_context(Postgres()), stack.enter_context(Redis())
            servers = {"DATABASE_URL": postgres.url, "CELERY_BROKER_URL": broker.url}
            deployment = ScaledOut(folder, environment | servers, root, workers=2, beats=2)
        database = Database(stack.enter_context(deployment))
        database.plant_poison()
        database.watch_outbox()
        deployment.manage("whatsapp_templates")
        carrier = stack.enter_context(Carrier(deployment.url, Random(f"{seed} carrier"), tally))
        crowd = Crowd(plan, seed, carrier, provider.whatsapp.windows, tally)
        provider.carrier, provider.hand_over = carrier, crowd.hand_over
        storm = Storm(deployment, postgres, broker, provider, crowd, Random(f"{seed} storm"))
        _play(crowd, storm, database, give_up)
        standings = _published_standings(deployment, database)
        storm.weather.crashes.append((time.time(), math.inf))  # A run that gave up is cut off in mid-send.
        for process in deployment.processes.values():
            if process.popen.poll() is not None:
                tally.note("processes that died by themselves")
            process.kill()
        return Evidence(plan, database, carrier, provider, storm, standings)


def _published_standings(deployment, database):
    """The rows of the league's spreadsheet, or none if it cannot be had."""
    with suppress(requests.RequestException):
        for league in database.all("leagues_league"):
            page = requests.get(f"{deployment.url}/l/{league.slug}/standings.csv", timeout=60)
            page.raise_for_status()
            return list(csv.DictReader(page.content.decode("utf-8-sig").splitlines()))
    return []


def _play(crowd, storm, database, give_up):
    """Giving up is not an error here: the audit says what was left undone."""
    give_up_at = time.monotonic() + crowd.plan.time_limit

    def wait_until(condition):
        while time.monotonic() < give_up_at and not give_up.is_set():
            if condition():
                return True
            time.sleep(crowd.plan.tick)
        return False

    def has_played(moves):
        return database.moves_played() >= moves or not database.games_in_play()

    crowd.open_tables()
    wait_until(crowd.is_seated)
    crowd.begin()
    wait_until(database.has_begun)
    schedule = storm.schedule()
    for number, (fault, moves) in enumerate(schedule):
        if wait_until(partial(has_played, moves)):
            crowd.seek(number, len(schedule))
            storm.hasten_closings(database)
            storm.inflict(fault)
    wait_until(partial(has_played, crowd.plan.moves))
    wait_until(lambda: crowd.has_seen_a_timeout or not database.games_in_play())
    crowd.is_hurrying = True
    wait_until(lambda: crowd.carrier.is_idle and database.is_at_rest() and crowd.carrier.is_idle)
