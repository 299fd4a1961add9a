"""No timeout without a warning, and no strike for a failure of ours."""

from datetime import timedelta

import pytest

from games.conversation import dispatch
from games.services.tables import turns
from games.services.timing import sweep
from notifications import timeline
from notifications.models import Alert, InboundMessage, OutboundMessage
from notifications.outbox import reports
from notifications.sending import Verdict


@pytest.fixture
def ann(club):
    return club.phone("Ann")


@pytest.fixture
def bo(club):
    return club.phone("Bo")


@pytest.fixture
def game(club, ann, bo):
    return club.game(ann, bo)


def prompts(person):
    return [message for message in person.inbox if "Your turn" in message.text]


def assert_times_out_in(club, game, **span):
    club.wait(seconds=timedelta(**span).total_seconds() - 60)
    assert game.strikes == [0, 0]
    club.wait(minutes=2)
    assert sum(game.strikes) == 1


def test_reminders_come_at_half_the_turn_and_an_hour_before_its_end(club, game, ann):
    assert_times_out_in(club, game, hours=12)
    first, *reminders = prompts(ann)
    assert [reminder.at - first.at for reminder in reminders] == [timedelta(hours=6), timedelta(hours=11)]


@pytest.mark.parametrize("verdict", [Verdict.RETRY, Verdict.LOCKED_OUT, Verdict.REFUSED, Verdict.UNKNOWN])
def test_the_clock_waits_until_a_provider_takes_the_prompt(club, game, ann, bo, settings, verdict):
    settings.MIA_TICK_SECONDS = 120
    club.provider.refusing["sms"] = verdict
    ann.send("41")
    club.wait(days=4)
    assert game.strikes == [0, 0]
    assert Alert.objects.filter(cause="sending").exists()
    club.provider.refusing.clear()
    while not prompts(bo):
        club.wait(hours=1)
    assert game.table.clock.remaining(bo.player.schedule(), prompts(bo)[0].at) == timedelta(hours=12)


def test_a_prompt_reported_as_filtered_stops_the_clock_and_is_sent_again(club, game, ann):
    club.wait(hours=5)
    reports.record("sms", ann.inbox[-1].provider_id, Verdict.REFUSED, "30007")
    assert game.table.clock_since is None
    club.wait(minutes=1)
    assert len(prompts(ann)) == 2
    assert_times_out_in(club, game, hours=12)


def test_a_last_reminder_that_is_held_up_still_gets_its_hour(club, game, ann):
    club.wait(hours=10)
    club.provider.refusing["sms"] = Verdict.RETRY
    club.wait(hours=5)
    club.provider.refusing.clear()
    while len(prompts(ann)) < 3:
        club.wait(seconds=30)
    assert_times_out_in(club, game, hours=1)


def test_dice_that_are_held_up_stop_the_clock(club, game, ann, bo):
    ann.send("41")
    club.wait(hours=11, minutes=59)
    club.provider.refusing["sms"] = Verdict.RETRY
    bo.send("ROLL")
    club.wait(hours=3)
    assert game.strikes == [0, 0]


@pytest.mark.parametrize("verdict", [Verdict.GONE, Verdict.UNAVAILABLE])
def test_someone_who_cannot_be_reached_does_time_out(club, game, ann, verdict):
    ann.write("41")
    club.read_inbox()
    OutboundMessage.objects.filter(contact__address=ann.address, status="ready").delete()
    club.provider.refusing["sms"] = verdict
    club.work()
    club.wait(hours=20)
    assert game.strikes == [0, 1]


def test_a_short_gap_in_our_heartbeat_moves_the_deadline_by_the_gap(club, game, ann):
    club.wait(hours=10)
    club.go_down(minutes=4)
    club.sweep()
    assert len(prompts(ann)) == 2
    assert_times_out_in(club, game, hours=2)


def test_a_roll_that_is_read_before_an_outage_is_noticed_keeps_its_time(club):
    cy, dee = club.phone("Cy"), club.phone("Dee")
    table = club.game(cy, dee, options="1h")
    cy.send("31")
    club.go_down(hours=3)
    dee.write("ROLL")
    club.read_inbox()
    club.sweep()
    assert table.table.clock.remaining(dee.player.schedule(), timeline.now()) == timedelta(hours=1)


def test_any_gap_after_the_last_reminder_brings_another(club, game, ann):
    club.wait(hours=11, minutes=58)
    club.go_down(minutes=4)
    club.sweep()
    assert len(prompts(ann)) == 4
    assert_times_out_in(club, game, hours=1)


def test_a_change_of_zone_does_not_let_an_outage_eat_the_turn(club, game, ann):
    prompt = ann.inbox[-1]
    ann.send("ZONE Chicago")
    club.provider.refusing["sms"] = Verdict.REFUSED
    reports.record("sms", prompt.provider_id, Verdict.REFUSED, "30007")
    club.wait(days=2)
    assert game.table.clock.deadline(ann.player.schedule(), timeline.now()) == timeline.now() + timedelta(hours=12)


def test_the_table_hears_of_a_player_we_cannot_reach_and_does_not_wait_for_ever(club, ann):
    cy = club.mailbox("Cy")
    game = club.game(cy, ann)
    club.provider.refusing["sms"] = Verdict.UNKNOWN
    cy.send("41")
    club.wait(days=2)
    assert "not reaching Ann" in cy.last
    assert game.strikes == [0, 0]
    while game.strikes == [0, 0] and timeline.now() < game.table.created_at + timedelta(days=5):
        club.wait(hours=6)
    assert game.strikes == [0, 1]


def test_a_reply_held_for_its_alias_earns_one_more_warning(club, ann):
    cy = club.mailbox("Cy")
    game = club.game(cy, ann)
    club.wait(hours=11, minutes=58)
    for _ in range(2):
        assert game.strikes == [0, 0]
        cy.send("41", sender="cy@work.example.com", replying_to=prompts(cy)[-1])
        club.wait(hours=1)
    club.wait(minutes=3)
    assert game.strikes == [1, 0]


def test_after_a_long_gap_the_first_sweep_prompts_again_and_strikes_nobody(club, game, ann):
    club.wait(hours=9)
    club.go_down(days=3)
    club.sweep()
    assert len(prompts(ann)) == 3
    assert_times_out_in(club, game, hours=3)


def test_a_move_waiting_in_the_inbox_beats_its_timeout(club, game, ann):
    club.wait(hours=11, minutes=59, seconds=50)
    ann.write("41")
    club.traveller.shift(20)
    sweep.run_batch()
    assert game.strikes == [0, 0]
    club.work()
    assert str(game.state.claim) == "4-1"


def test_a_move_that_breaks_us_earns_a_new_prompt_and_no_strike(club, game, ann, monkeypatch):
    club.expects_tracebacks = True
    club.wait(hours=11, minutes=30)
    with monkeypatch.context() as broken:
        broken.setattr(dispatch, "answer", lambda request: 1 / 0)
        ann.send("41")
    assert InboundMessage.objects.latest("pk").status == "set_aside"
    club.wait(minutes=31)
    assert (game.strikes, len(prompts(ann))) == ([0, 0], 4)


def test_one_broken_table_holds_up_no_other(club, game, monkeypatch):
    club.expects_tracebacks = True
    other, move = club.game(club.phone("Cy"), club.phone("Dee")), turns.move
    monkeypatch.setattr(turns, "move", lambda at, *rest: 1 / 0 if at.table.pk == game.table_id else move(at, *rest))
    club.wait(hours=12, minutes=1)
    assert (game.strikes, other.strikes) == ([0, 0], [1, 0])
    assert Alert.objects.get().cause == "clock"
    assert game.table.due_at > timeline.now()


def test_a_prompt_whose_turn_has_passed_is_never_sent(club, game, ann, bo):
    club.provider.refusing["sms"] = Verdict.RETRY
    ann.send("41")
    ann.send("RESIGN")
    club.provider.refusing.clear()
    club.wait(minutes=5)
    assert prompts(bo) == []
    assert "You win" in bo.last


def test_what_a_failed_message_carried_is_told_in_the_next(club, game, ann, bo):
    club.load_dice("6-1")
    ann.send("66")
    club.provider.refusing["sms"] = Verdict.REFUSED
    bo.send("CALL")
    club.provider.refusing.clear()
    club.wait(minutes=2)
    assert "6-6" in bo.last


def test_an_idle_practice_game_lapses_without_a_word(club, ann):
    ann.send("PRACTICE")
    club.wait(days=15)
    assert len(ann.inbox) == 1
    assert not ann.player.seats.filter(active=True).exists()
