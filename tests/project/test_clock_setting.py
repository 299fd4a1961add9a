"""Real processes whose own idea of the time is set back, while they run and while they are down."""

import pytest
import requests

from tests.support.operating import Player
from tests.support.rig.deployments import Embedded, ScaledOut
from tests.support.serving import wait_for

pytestmark = pytest.mark.slow

# Python imports this as each process starts. Its clock is then off by as many seconds as the file beside it says.
SITECUSTOMIZE = """
import os, pathlib, threading, time, time_machine

traveller, applied = time_machine.travel(time.time()).start(), 0
time.time()

def catch_up():
    global applied
    wanted = int(pathlib.Path(__file__).with_name("offset").read_text() or applied)
    traveller.shift(wanted - applied)
    applied = wanted

def follow():
    while True:
        time.sleep(0.05)
        catch_up()

def start():
    threading.Thread(target=follow, daemon=True).start()

catch_up()
start()
os.register_at_fork(after_in_child=start)
"""


@pytest.mark.parametrize("deployment", [Embedded, ScaledOut])
def test_a_game_goes_on(tmp_path, stand_in, request, deployment):
    (tmp_path / "sitecustomize.py").write_text(SITECUSTOMIZE)
    (offset := tmp_path / "offset").write_text("0")
    ours = {"PYTHONPATH": str(tmp_path), "MIA_TICK_SECONDS": "0.5", "MIA_QUIET_HOURS": "off"}
    if deployment is ScaledOut:
        ours |= {"DATABASE_URL": request.getfixturevalue("postgres").url}
        ours |= {"CELERY_BROKER_URL": request.getfixturevalue("redis").url}

    def wait_for_health(steps):
        wait_for(lambda: site.logs.count("clock was set back") >= steps, "the step to be noticed", seconds=90)
        wait_for(lambda: site.is_up() and requests.get(f"{site.url}/healthz/work").ok, "health", seconds=90)

    with deployment(tmp_path, stand_in.environment("twilio") | ours) as site:
        wait_for_health(steps=0)
        ann, bo = (Player(site, stand_in, number) for number in ("+12125550101", "+12125550102"))
        code, link = ann.ask("NEW", r"JOIN (\w{5}).*(http\S+)/").groups()
        bo.ask(f"JOIN {code} Bo", "You are in")
        ann.ask("BEGIN", "Game on|The game is on")
        opener, other = (bo, ann) if requests.get(f"{link}.json").json()["turn"]["player"] == "Bo" else (ann, bo)
        opener.expect(r"You rolled \d-\d")

        offset.write_text("-3600")
        wait_for_health(steps=1)
        opener.ask("31", "You claimed 3-1")
        other.expect("claims 3-1")

        for process in site.processes.values():
            process.kill()
        offset.write_text("-7200")
        for process in site.processes.values():
            process.start()
        wait_for_health(steps=2)
        other.ask("ROLL", r"You rolled \d-\d")
