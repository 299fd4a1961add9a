"""The real `serve` process, with its worker and beat, against stand-ins for Twilio and Postmark."""

import socket
import subprocess
import sys

import pytest
import requests

from tests.support.operating import Player
from tests.support.serving import ROOT, Server, clean_environment

pytestmark = pytest.mark.slow


def manage(tmp_path, *arguments, **environment):
    return subprocess.run(
        [sys.executable, ROOT / "manage.py", *arguments],
        env=clean_environment() | {"MIA_DATA_DIR": str(tmp_path)} | environment,
        capture_output=True,
        text=True,
        timeout=60,
    )


def test_a_phone_and_a_mailbox_play_to_the_end_and_beat_runs_the_clock(tmp_path, stand_in):
    quick = {"MIA_TURN_SECONDS": "6", "MIA_TICK_SECONDS": "0.3", "MIA_QUIET_HOURS": "off"}
    with Server(tmp_path, **stand_in.environment("twilio", "postmark"), **quick) as server:
        ann, bo = Player(server, stand_in, "+12125550101"), Player(server, stand_in, "bo@example.org")
        code, link = ann.ask("NEW 1 strike", r"JOIN (\w{5}).*(http\S+)/").groups()
        bo.ask(f"JOIN {code} Bo", "reply YES")
        bo.ask("YES", "You are in")
        ann.ask("BEGIN", "Game on|The game is on")
        opener, other = (bo, ann) if requests.get(f"{link}.json").json()["turn"]["player"] == "Bo" else (ann, bo)
        opener.expect(r"You rolled \d-\d")
        opener.ask("31", "You claimed 3-1")
        other.expect("(?s)Time is nearly up.*ran out of time")
        opener.expect("You win")
        assert requests.get(f"{link}.json").json()["status"] == "finished"
        assert requests.get(f"{server.url}/simulator/").status_code == 404
        server.process.terminate()
        assert server.process.wait(10) == 0
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    ("arguments", "environment", "named"),
    [
        ([], {"TWILIO_ACCOUNT_SID": "AC" + "0" * 32}, "TWILIO_AUTH_TOKEN"),
        ([], {"MIA_QUIET_HOURS": "late"}, "MIA_QUIET_HOURS"),
        (["--host", "0.0.0.0"], {}, "loopback only"),
    ],
)
def test_a_wrong_start_says_what_is_wrong(tmp_path, arguments, environment, named):
    result = manage(tmp_path, "serve", *arguments, **environment)
    assert result.returncode == 1
    assert named in result.stderr
    assert "Traceback" not in result.stderr


def test_a_port_in_use_is_a_clear_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = manage(tmp_path, "serve", "--port", str(taken.getsockname()[1]))
    assert "Choose another with --port" in result.stderr
