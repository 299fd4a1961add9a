"""PAUSE and RESUME."""

from datetime import timedelta

import pytest

from games.letters import Letters
from games.models import Table
from games.services import turn_timer
from games.services.sitting import Sitting
from games.services.tables import turns
from notifications import timeline
from notifications.sending import Verdict


def close_in(game, **span):
    Table.objects.filter(pk=game.table_id).update(ends_at=timeline.now() + timedelta(**span))


def test_nothing_is_sent_or_lost_and_the_clock_goes_on_from_where_it_stood(club, people, game):
    ann, bo, _ = people
    club.wait(hours=4)
    ann.send("PAUSE")
    sent = len(club.provider.sent)
    club.wait(hours=71, minutes=59)
    assert len(club.provider.sent) == sent
    club.wait(minutes=1)
    assert "Play resumes" in bo.last
    assert "Your turn" in bo.last
    assert bo.inbox[-1].segments == 1
    club.wait(hours=7, minutes=59)
    assert game.strikes == [0, 0, 0]
    club.wait(minutes=2)
    assert game.strikes == [0, 1, 0]


@pytest.mark.parametrize("words", ["CALL", "ROLL", "ROLL 65", "i think she is lying about that one"])
def test_a_move_plays_nothing_and_is_told_why(people, game, words):
    people[0].send("PAUSE")
    before = game.state
    assert "paused until" in people[1].send(words)
    assert game.state == before


@pytest.mark.parametrize("words", ["STATUS", "RESIGN", "AWAY BOT", "AWAY 2h", "ZONE Tokyo", "STOP", "NUDGE"])
def test_nothing_that_the_mover_sends_brings_a_prompt_or_starts_the_clock(club, people, game, words):
    people[0].send("PAUSE")
    sent = len(club.provider.sent)
    people[1].send(words)
    strikes = game.strikes
    club.wait(days=2)
    assert (game.table.clock_since, game.table.due_at, game.strikes) == (None, None, strikes)
    assert not any("Your turn" in each.text for each in club.provider.sent[sent:])
    people[0].send("RESUME")
    assert game.table.clock_since


def test_no_service_can_start_the_clock(people, game):
    people[0].send("PAUSE")
    turn_timer.start(Sitting.lock(game.table_id))
    assert (game.table.clock_since, game.table.due_at) == (None, None)


def test_a_prompt_that_was_still_being_tried_waits_for_the_end(club, people):
    ann, bo, _ = people
    game = club.game(*people)
    club.provider.refusing["sms"] = Verdict.RETRY
    ann.send("53")
    ann.send("PAUSE")
    club.provider.refusing.clear()
    club.wait(days=1)
    assert not any("Your turn" in each.text for each in bo.inbox)
    assert game.table.clock_since is None


def test_a_game_has_seven_days_of_it(club, people, game):
    for days in (3, 3, 1):
        people[0].send("PAUSE")
        assert game.table.paused_until == timeline.now() + timedelta(days=days)
        club.wait(days=days)
    assert "all the pauses" in people[0].send("PAUSE")


def test_a_short_one_counts_as_half_a_day(people, game):
    people[0].send("PAUSE")
    people[0].send("RESUME")
    assert game.table.paused_for == timedelta(hours=12)


def test_a_leader_cannot_pause_until_the_close(club, people, game):
    close_in(game, days=4)
    people[0].send("PAUSE")
    assert game.table.paused_until == timeline.now() + timedelta(days=1)
    club.wait(days=1)
    assert "all the pauses" in people[0].send("PAUSE")


def test_it_ends_a_whole_turn_before_the_close(people, game):
    close_in(game, hours=13)
    people[0].send("PAUSE")
    assert game.table.paused_until == timeline.now() + timedelta(hours=1)


def test_the_last_round_has_none(people, game):
    turns.call_last_round(Sitting.lock(game.table_id), Letters())
    assert "too near its close" in people[0].send("PAUSE")


def test_only_the_host_pauses_and_resumes(people, game):
    assert "Only the host, Ann," in people[1].send("PAUSE")
    people[0].send("PAUSE")
    people[1].send("RESUME")
    assert game.table.is_paused


@pytest.mark.parametrize("command", ["PAUSE", "FINISH"])
class TestEscapingAStrike:
    def test_not_with_the_hosts_own_time_nearly_up(self, club, people, command):
        game = club.game(*people)
        club.wait(hours=11, minutes=59)
        assert "Make your move first" in people[0].send(command)
        club.wait(minutes=2)
        assert game.strikes == [1, 0, 0]

    def test_not_between_a_deadline_and_the_sweep(self, club, people, game, command):
        club.wait(hours=11, minutes=59, seconds=59)
        club.traveller.shift(timedelta(seconds=2))
        assert "Bo's time has run out" in people[0].send(command)
        club.sweep()
        assert game.strikes == [0, 1, 0]
