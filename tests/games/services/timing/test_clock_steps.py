"""The system clock is set back or forward while games are running."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.services.timing import heartbeat
from mia_project.celery import app
from mia_project.monitoring.vitals import Trouble, take_vitals
from mia_project.processes.scheduler import Scheduler
from notifications import limits
from notifications.mailbox.models import Bookmark
from notifications.models import OutboundMessage
from notifications.outbox import pacing
from notifications.sending import Verdict

HOUR = timedelta(hours=1)
either_way = pytest.mark.parametrize("step", [-HOUR, HOUR], ids=["back", "forward"])


@pytest.fixture
def game(club):
    game = club.game(club.phone("Ann"), club.phone("Bo"), options="5m")
    club.sweep()
    return game


def tick(club, count, *, web_is_up=True):
    for _ in range(count):
        club.traveller.shift(timedelta(seconds=15))
        if web_is_up:
            heartbeat.note_web_is_up()
        club.sweep()


@either_way
@pytest.mark.parametrize("ticks", [0, 1])
def test_a_move_that_answers_a_prompt_plays(club, game, step, ticks):
    club.traveller.shift(step)
    tick(club, ticks)
    assert "You claimed 3-1" in game.mover.send("31")


def test_a_move_that_was_waiting_in_the_inbox_plays(club, game):
    ann = game.mover
    ann.write("31")
    club.traveller.shift(-HOUR)
    club.sweep()
    assert game.mover is not ann


@either_way
def test_the_mover_keeps_their_time_and_the_turn_still_ends(club, game, settings, step):
    settings.TWILIO = {"AUTH_TOKEN": "unused"}
    tick(club, 4)
    club.traveller.shift(step)
    club.sweep()  # Before the web process has been heard from again.
    tick(club, 15)
    assert game.strikes == [0, 0]
    tick(club, 8)
    assert game.strikes == [1, 0]


@either_way
def test_health_is_ok_only_once_a_sweep_has_followed_the_step(club, game, step):
    club.traveller.shift(step)
    assert Trouble.SWEEP in take_vitals().troubles
    club.sweep()
    assert take_vitals().troubles == []


def test_a_web_process_that_dies_at_the_step_is_missed(club, game, settings):
    settings.TWILIO = {"AUTH_TOKEN": "unused"}
    tick(club, 1)
    club.traveller.shift(-HOUR)
    tick(club, 30, web_is_up=False)
    assert take_vitals().troubles == [Trouble.WEB]
    assert game.strikes == [0, 0]


def test_back_offs_and_limits_do_not_wait_out_the_step(club, settings):
    settings.MIA_MESSAGES_PER_MINUTE = 2
    club.provider.refusing["sms"] = Verdict.RETRY
    (ann := club.phone("Ann")).arrive()
    assert limits.allow("a door", 1, timedelta(minutes=1))
    Bookmark.objects.create(not_before=timezone.now(), free_at=timezone.now(), read_until=timezone.now())
    club.sweep()
    club.provider.refusing.clear()
    club.traveller.shift(-HOUR)
    tick(club, 6)
    assert set(OutboundMessage.objects.values_list("status", flat=True)) == {"accepted"}
    assert limits.allow("a door", 1, timedelta(minutes=1))
    assert all(
        moment <= timezone.now() for moment in Bookmark.objects.values_list("not_before", "free_at", "read_until")[0]
    )
    assert ann.send("RULES") == ann.send("RULES") != ""


def test_pacing_does_not_wait_out_the_step(club, settings, monkeypatch):
    club.phone("Ann").write("NAME Ann")
    club.read_inbox()
    settings.MIA_SENDS_PER_SECOND, waits = {"sms": 1}, []
    monkeypatch.setattr(pacing.time, "sleep", waits.append)
    pacing.wait_for_slot("sms")
    club.traveller.shift(-HOUR)
    pacing.wait_for_slot("sms")
    pacing.wait_for_slot("sms")
    assert waits == [0, 1, 2]


@pytest.mark.parametrize(("step", "sweeps_at_once"), [(-HOUR, True), (HOUR, False)])
def test_beat_keeps_ticking_and_lets_sends_in_flight_finish(club, step, sweeps_at_once):
    asked = []

    class Recording(Scheduler):
        producer = None

        def apply_entry(self, entry, producer=None):
            asked.append(entry.name)

    def run_after(span):
        asked.clear()
        club.traveller.shift(span)
        while scheduler.tick() <= 0:
            pass
        return set(asked)

    scheduler = Recording(app)
    scheduler.tick()
    at_once = run_after(step)
    assert "clocks" in at_once
    assert ("sweep" in at_once) == sweeps_at_once
    assert {"sweep", "clocks"} <= set().union(*(run_after(timedelta(seconds=1)) for _ in range(16)))
