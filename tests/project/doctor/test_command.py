import pytest

from tests.support.operating import QUICK, Player, command, grades, succeed
from tests.support.serving import Server, clean_environment

pytestmark = pytest.mark.slow


def test_from_another_process_it_tells_a_running_server_from_a_stopped_one(tmp_path, stand_in):
    server = Server(tmp_path, **stand_in.environment("twilio", "mailgun"), **QUICK)
    server.environment["MIA_BASE_URL"] = server.url
    with server:
        ann = Player(server, stand_in, "+12125550101")
        ann.ask("NAME Ann", "Ann")
        report = succeed(server.environment, "doctor", "--send", "+1 212 555 0101")
    assert [grades(report)[topic] for topic in ("Database", "Sweeps", "Site", "Twilio", "Mailgun", "Test")] == [
        "ok"
    ] * 6
    assert f"  {server.url}/twilio/sms/#rc=3&rp=ct,rt,5xx\n" in report
    assert [message.to for message in stand_in.sent] == [ann.address] * 2
    assert "This is a test" in ann.inbox[-1].text

    stopped = command(server.environment | {"MIA_TICK_SECONDS": "0.01"}, "doctor")
    assert (stopped.returncode, grades(stopped.stdout)["Sweeps"]) == (1, "FAILED")


def test_a_fresh_folder_needs_migrating(tmp_path, stand_in):
    environment = clean_environment() | stand_in.environment("postmark") | {"MIA_DATA_DIR": str(tmp_path)}
    done = command(environment, "doctor", "--send", "bo@example.org")
    assert (done.returncode, grades(done.stdout)["Test"], stand_in.sent) == (1, "FAILED", [])
    assert "Run `migrate`" in done.stdout
    assert "run `migrate`" in command(environment, "invite", "3").stderr
