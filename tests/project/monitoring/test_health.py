from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Heartbeat, Table
from games.services.timing import heartbeat
from mia_project.doctor import machinery
from mia_project.doctor.findings import Grade
from notifications.mailbox.models import Bookmark
from notifications.outbox import delivery
from notifications.sending import Verdict


@pytest.fixture
def reasons(client, club):
    def look():
        response = client.get("/healthz/work")
        assert response.status_code == (503 if response.json()["reasons"] else 200)
        assert client.get("/healthz").status_code == 200
        return list(response.json()["reasons"])

    club.sweep()
    return look


def stall(club, **span):
    """Beat is heard from, and nothing else gets done."""
    club.traveller.shift(timedelta(**span))
    Heartbeat.objects.update(at=timezone.now())


def test_a_stopped_beat_shows_until_it_sweeps(club, reasons):
    assert reasons() == []
    club.go_down(minutes=2)
    assert reasons() == ["sweep"]
    club.sweep()
    assert reasons() == []


def test_each_queue_shows_once_it_is_stuck_and_tells_nothing_else(club, reasons, client):
    club.phone("Ann").write("NAME Ann")
    stall(club, minutes=4)
    assert reasons() == []
    stall(club, minutes=2)
    assert client.get("/healthz/work").json() == {
        "ok": False,
        "reasons": {"inbox": "Incoming messages are waiting too long."},
        "inbox_seconds": 360,
        "outbox_seconds": 0,
        "clock_lag_seconds": 0,
    }
    club.read_inbox()
    stall(club, minutes=6)
    assert reasons() == ["outbox"]


def test_old_messages_in_a_queue_that_moves_are_not_stuck(club, reasons):
    for name in ("Ann", "Bo"):
        club.phone(name).write(f"NAME {name}")
    club.read_inbox()
    stall(club, hours=8)
    delivery.deliver_next("sms")
    assert reasons() == []


def test_an_overdue_alarm_shows(club, reasons):
    club.game(club.phone("Ann"), club.phone("Bo"))
    stall(club, seconds=(Table.objects.get().due_at - timezone.now()).total_seconds() + 400)
    assert reasons() == ["clocks"]


@pytest.mark.parametrize(("verdict", "expected"), [(Verdict.RETRY, ["provider"]), (Verdict.UNAVAILABLE, [])])
def test_a_failing_provider_shows_and_a_phone_that_is_off_does_not(club, reasons, verdict, expected):
    club.provider.refusing["sms"] = verdict
    club.phone("Ann").arrive()
    club.wait(minutes=30)
    assert reasons() == expected


def test_a_mailbox_that_cannot_be_read_shows(club, reasons, settings):
    settings.MIA_MAILBOX = object()
    Bookmark.objects.create(not_before=timezone.now(), free_at=timezone.now(), read_until=timezone.now(), failures=1)
    assert reasons() == []
    stall(club, minutes=6)
    assert reasons() == ["mailbox"]


def test_a_mailbox_that_nobody_fetches_shows(club, reasons, settings):
    club.phone("Ann").arrive()
    settings.MIA_MAILBOX = object()
    assert reasons() == []
    stall(club, minutes=6)
    assert reasons() == ["mailbox"]


def test_a_silent_web_process_is_not_blamed_on_beat(club, reasons, settings):
    settings.TWILIO, settings.MIA_TICK_SECONDS = {"ACCOUNT_SID": "AC1"}, 0.01
    club.traveller.shift(timedelta(minutes=2))
    heartbeat.note_web_is_up()
    club.traveller.shift(timedelta(minutes=2))
    club.sweep()
    assert reasons() == ["web"]
    [finding] = [each for each in machinery.examine() if each.grade is Grade.FAILED]
    assert finding.words.startswith("No web process")

    heartbeat.note_web_is_up()
    club.sweep()
    assert reasons() == []


def test_a_provider_that_refuses_everything_shows_and_one_refusal_does_not(club, reasons):
    club.provider.refusing["email"] = Verdict.REFUSED
    club.mailbox("Ann").send("RULES")
    assert reasons() == []
    for name in ("Bo", "Cy"):
        club.mailbox(name).send("RULES")
    assert reasons() == ["provider"]
    club.provider.refusing.clear()
    club.mailbox("Dee").send("RULES")
    assert reasons() == []
