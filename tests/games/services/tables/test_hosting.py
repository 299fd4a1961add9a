"""What a host can do in a running game, by message and on the page."""

from datetime import timedelta

import pytest
from django.urls import reverse

from games.accounts.deleting import delete_account
from games.engine.state import Step
from games.letters import Letters
from games.models import Table
from games.services import turn_timer
from games.services.sitting import Sitting
from games.services.tables import turns
from notifications import timeline
from notifications.models import InboundMessage
from notifications.sending import Verdict
from tests.support.table_visits import Visitor


@pytest.fixture
def people(club):
    return [club.phone(name) for name in ("Ann", "Bo", "Cy")]


@pytest.fixture
def game(club, people):
    """Ann hosts and has claimed 5-3 with 3-1. Bo is to move."""
    club.load_dice("3-1")
    game = club.game(*people)
    people[0].send("53")
    return game


def data_of(game):
    return Visitor(game).client.get(f"/t/{game.table.slug}.json").json()


def close_in(game, **span):
    Table.objects.filter(pk=game.table_id).update(ends_at=timeline.now() + timedelta(**span))


class TestPause:
    def test_nothing_is_sent_or_lost_and_the_clock_goes_on_from_where_it_stood(self, club, people, game):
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
    def test_a_move_plays_nothing_and_is_told_why(self, people, game, words):
        people[0].send("PAUSE")
        before = game.state
        assert "paused until" in people[1].send(words)
        assert game.state == before

    @pytest.mark.parametrize("words", ["STATUS", "RESIGN", "AWAY BOT", "AWAY 2h", "ZONE Tokyo", "STOP", "NUDGE"])
    def test_nothing_that_the_mover_sends_brings_a_prompt_or_starts_the_clock(self, club, people, game, words):
        people[0].send("PAUSE")
        sent = len(club.provider.sent)
        people[1].send(words)
        strikes = game.strikes
        club.wait(days=2)
        assert (game.table.clock_since, game.table.due_at, game.strikes) == (None, None, strikes)
        assert not any("Your turn" in each.text for each in club.provider.sent[sent:])
        people[0].send("RESUME")
        assert game.table.clock_since

    def test_no_service_can_start_the_clock(self, people, game):
        people[0].send("PAUSE")
        turn_timer.start(Sitting.lock(game.table_id))
        assert (game.table.clock_since, game.table.due_at) == (None, None)

    def test_a_prompt_that_was_still_being_tried_waits_for_the_end(self, club, people):
        ann, bo, _ = people
        game = club.game(*people)
        club.provider.refusing["sms"] = Verdict.RETRY
        ann.send("53")
        ann.send("PAUSE")
        club.provider.refusing.clear()
        club.wait(days=1)
        assert not any("Your turn" in each.text for each in bo.inbox)
        assert game.table.clock_since is None

    def test_a_game_has_seven_days_of_it(self, club, people, game):
        for days in (3, 3, 1):
            people[0].send("PAUSE")
            assert game.table.paused_until == timeline.now() + timedelta(days=days)
            club.wait(days=days)
        assert "all the pauses" in people[0].send("PAUSE")

    def test_a_short_one_counts_as_half_a_day(self, people, game):
        people[0].send("PAUSE")
        people[0].send("RESUME")
        assert game.table.paused_for == timedelta(hours=12)

    def test_a_leader_cannot_pause_until_the_close(self, club, people, game):
        close_in(game, days=4)
        people[0].send("PAUSE")
        assert game.table.paused_until == timeline.now() + timedelta(days=1)
        club.wait(days=1)
        assert "all the pauses" in people[0].send("PAUSE")

    def test_it_ends_a_whole_turn_before_the_close(self, people, game):
        close_in(game, hours=13)
        people[0].send("PAUSE")
        assert game.table.paused_until == timeline.now() + timedelta(hours=1)

    def test_the_last_round_has_none(self, people, game):
        turns.call_last_round(Sitting.lock(game.table_id), Letters())
        assert "too near its close" in people[0].send("PAUSE")

    def test_only_the_host_pauses_and_resumes(self, people, game):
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


class TestHost:
    def test_the_new_host_begins_the_game(self, club, people):
        ann, bo, _ = people
        game = club.lobby(*people)
        ann.send("HOST bo")
        ann.send("BEGIN")
        assert game.table.is_lobby
        bo.send("BEGIN")
        assert game.table.is_playing

    @pytest.mark.parametrize("name", ["Ann", "Cy", "Nobody"])
    def test_it_goes_only_to_someone_else_who_is_playing(self, people, game, name):
        people[2].send("RESIGN")
        people[0].send(f"HOST {name}")
        assert game.table.host == people[0].player

    def test_a_host_who_is_out_still_acts(self, people, game):
        ann, bo, _ = people
        ann.send("RESIGN")
        ann.send("PAUSE")
        assert game.table.is_paused
        assert "Play resumes" in ann.send("RESUME")
        ann.send("HOST Bo")
        assert game.table.host == bo.player

    @pytest.mark.parametrize("is_out", [False, True])
    def test_a_deleted_host_hands_over(self, club, people, game, is_out):
        if is_out:
            people[0].send("RESIGN")
        delete_account(people[0].player)
        club.work()
        assert game.table.host == people[1].player
        assert any("You are now the host" in each.text for each in people[1].inbox)

    def test_deleting_the_heir_takes_their_name_out_of_the_command(self, people, game):
        people[0].send("HOST Cy")
        delete_account(people[2].player)
        assert InboundMessage.objects.get(text__startswith="HOST").text == "HOST Former player"

    def test_two_hosted_games_are_not_guessed_between(self, club, people, game):
        other = club.game(people[0], people[2])
        assert "Which table" in people[0].send("PAUSE")
        people[0].send(f"{other.table.code} PAUSE")
        assert (game.table.is_paused, other.table.is_paused) == (False, True)
        assert "Play resumes" in people[0].send("RESUME")


class TestFinish:
    @pytest.mark.parametrize("answer", ["OK", "FINISH"])
    def test_most_of_the_people_close_it(self, people, game, answer):
        ann, bo, cy = people
        bo.send("CALL")
        ann.send("FINISH")
        assert game.table.is_playing
        cy.send(answer)
        assert game.table.is_finished
        assert game.state.winner == 1

    def test_a_mailbox_agrees_by_replying(self, club):
        ann, bo = club.phone("Ann"), club.mailbox("Bo")
        game = club.game(ann, bo)
        ann.send("FINISH")
        bo.send("OK")
        assert game.table.is_finished

    def test_half_is_not_most_and_a_vote_does_not_outlive_its_score(self, club, people):
        ann, bo, cy, dee = *people, club.phone("Dee")
        game = club.game(ann, bo, cy, dee)
        ann.send("53")
        ann.send("FINISH")
        cy.send("FINISH")
        cy.send("FINISH")
        bo.send("CALL")
        assert "No proposal" in dee.send("FINISH")
        ann.send("FINISH")
        assert "needs 1 more" in dee.send("FINISH")
        assert game.table.is_playing

    def test_it_lapses_after_a_day(self, club, people, game):
        people[0].send("PAUSE")
        people[0].send("FINISH")
        club.wait(days=1)
        assert "No proposal" in people[2].send("FINISH")

    def test_it_leaves_a_question_about_a_move_open(self, people, game):
        ann, bo, _ = people
        assert "Reply OK" in bo.send("i think she is lying about that one")
        ann.send("FINISH")
        assert "reply FINISH" in bo.last
        assert "Call Ann's" in bo.send("OK")
        assert game.table.is_playing

    def test_someone_who_is_out_has_no_vote(self, club, people):
        dee = club.phone("Dee")
        club.game(*people, dee)
        dee.send("RESIGN")
        people[0].send("FINISH")
        assert "Only those still in" in dee.send("FINISH")

    def test_a_host_alone_with_bots_cannot(self, club, people):
        ann = people[0]
        game = club.lobby(ann)
        for words in ("BOT", "BEGIN", "FINISH"):
            ann.send(words)
        assert "Only bots" in ann.last
        assert game.table.is_playing


class TestKick:
    def test_not_someone_who_has_missed_nothing(self, people, game):
        assert "Bo stays" in people[0].send("KICK Bo")
        assert not game.table.seats.filter(held_by_bot=True).exists()

    def test_a_bot_plays_at_once_if_it_is_their_turn(self, club, people, game):
        ann, bo, cy = people
        club.wait(hours=12, minutes=1)
        cy.send("31")
        ann.send("ROLL 32")
        turn = game.state.turn
        ann.send("KICK Bo")
        assert game.state.turn > turn
        assert "put a bot in your seat" in bo.last
        assert data_of(game)["held_by_bot"] == ["Bo"]

    def test_not_someone_who_has_just_rolled(self, club, people, game):
        ann, bo, cy = people
        club.load_dice("3-1", "3-1")
        club.wait(hours=12, minutes=1)
        cy.send("31")
        ann.send("ROLL 32")
        bo.send("ROLL")
        assert game.state.step is Step.CLAIM
        assert "Bo stays" in ann.send("KICK Bo")

    def test_back_takes_the_seat_again_and_keeps_it(self, club, people, game):
        club.wait(hours=12, minutes=1)
        people[0].send("KICK Bo")
        assert "Welcome back" in people[1].send("BACK")
        assert "has come back" in people[0].send("KICK Bo")


class TestNudge:
    def test_once_a_turn_and_the_deadline_stays(self, people, game):
        ann, bo, cy = people
        clock = game.table.clock
        cy.send("NUDGE")
        assert "Cy nudges you" in bo.last
        assert bo.inbox[-1].segments == 1
        assert "already" in ann.send("NUDGE")
        assert game.table.clock == clock
        bo.send("ROLL 65")
        assert "given Cy a nudge" in ann.send("NUDGE")

    @pytest.mark.parametrize("setting", ["QUIET 9am-11am", "AWAY 2 days"])
    def test_never_in_their_night_or_absence(self, people, game, setting):
        people[1].send(setting)
        assert "No nudge" in people[0].send("NUDGE")
        assert game.table.nudged_turn is None

    def test_not_from_someone_muted(self, people, game):
        people[1].send("MUTE Cy")
        people[2].send("NUDGE")
        assert "nudges" not in people[1].last


class TestPage:
    def test_a_pause_is_shown_to_all_and_takes_the_moves_away(self, people, game):
        host, mover, onlooker = Visitor(game, people[0]), Visitor(game, people[1]), Visitor(game)
        poll, old_form = onlooker.poller(), mover.form()
        assert host.find("#pause")
        assert not mover.find("#hosting")
        host.do("pause")
        assert "paused until" in poll().text
        assert data_of(game)["paused_until"]
        assert not mover.find("#call, #resume")
        assert "Paused until Thu 10am" in mover.client.get(reverse("account")).text
        assert "Not during a pause" in mover.do("call", old_form).text
        assert host.find("#resume")
        host.do("resume")
        assert mover.find("#call")

    def test_an_old_page_cannot_vote_at_a_new_score(self, people, game):
        host, voter = Visitor(game, people[0]), Visitor(game, people[2])
        host.do("finish")
        old_form = voter.form()
        people[1].send("CALL")
        host.do("finish")
        assert "score changed" in voter.do("finish", old_form).text
        assert voter.find("#agree")
        voter.do("finish")
        assert game.table.is_finished

    def test_nudging_replacing_and_handing_over(self, club, people, game):
        host = Visitor(game, people[0])
        bo, cy = (game.table.seats.get(name=name).pk for name in ("Bo", "Cy"))
        assert host.read("#nudge") == "Nudge Bo"
        host.do("nudge")
        assert not host.find(f"#nudge, #replace-{bo}")
        club.wait(hours=12, minutes=1)
        assert host.find(f"#replace-{bo}")
        host.do("replace", seat=bo)
        assert "Held by a bot" in Visitor(game).read()
        assert host.read("#heir") == "Cy"
        host.do("host", heir=cy)
        assert game.table.host == people[2].player
        assert "Only the host" in host.do("pause").text
