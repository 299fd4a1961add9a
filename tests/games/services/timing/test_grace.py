"""Nobody waits for someone who has opted out, and nobody wins a game that everyone has left."""

import re
from datetime import time, timedelta

import pytest

from games.models import Timer
from games.services.timing import sweep
from notifications import consent, timeline
from notifications.sending import Verdict
from tests.support.table_visits import Visitor


@pytest.fixture
def people(club):
    return [club.phone(name) for name in ("Ann", "Bo", "Cy")]


@pytest.mark.parametrize("leaver", [0, 2])
def test_the_seat_goes_after_an_hour_whoever_is_to_move_and_even_at_night(club, people, settings, leaver):
    settings.MIA_QUIET_HOURS = time(10, 30), time(20)
    game = club.game(*people)
    people[leaver].send("STOP")
    assert "back by Mon 11am" in people[1].last
    assert "seat kept until Mon 11am" in Visitor(game, people[1]).read()
    assert "Opted out" not in Visitor(game).read()
    club.wait(minutes=59)
    assert game.state.still_in == [0, 1, 2]
    club.wait(minutes=1)
    assert leaver not in game.state.still_in
    assert game.strikes == [0, 0, 0]


def test_the_grace_is_no_longer_than_a_turn(club, people):
    game = club.game(*people, options="10 minutes")
    people[2].send("STOP")
    club.wait(minutes=10)
    assert game.state.still_in == [0, 1]


def test_opting_out_does_not_put_off_a_deadline(club, people):
    game = club.game(*people)
    club.wait(hours=11, minutes=30)
    people[0].send("STOP")
    assert "back by Mon 10pm" in people[1].last
    club.wait(minutes=30)
    assert game.state.still_in == [1, 2]


@pytest.mark.parametrize("by_message", [True, False])
def test_coming_back_gives_the_whole_of_a_turn_that_began_meanwhile(club, people, by_message):
    ann, bo, _ = people
    game = club.game(*people)
    bo.send("STOP")
    ann.send("41")
    club.wait(minutes=50)
    if by_message:
        bo.send("START")
    else:
        consent.restore(bo.player.preferred_contact)
    club.wait(minutes=20)
    [prompt] = [message for message in bo.inbox if "Your turn" in message.text]
    assert game.table.clock.deadline(bo.player.schedule(), timeline.now()) == prompt.at + timedelta(hours=12)
    assert game.state.still_in == [0, 1, 2]
    assert not Timer.objects.filter(kind=Timer.Kind.GRACE).exists()


def test_each_grace_counts_from_its_own_opt_out(club, people):
    game = club.game(*people, club.phone("Dee"))
    people[1].send("STOP")
    club.wait(minutes=30)
    people[2].send("STOP")
    club.wait(minutes=30)
    assert game.state.still_in == [0, 2, 3]
    club.wait(minutes=30)
    assert game.state.still_in == [0, 3]


def test_a_start_that_waits_in_the_inbox_is_in_time(club, people):
    game = club.game(*people)
    people[1].send("STOP")
    club.wait(minutes=59, seconds=50)
    people[1].write("START")
    club.traveller.shift(20)
    sweep.run_batch()
    club.wait(minutes=5)
    assert game.state.still_in == [0, 1, 2]


def test_our_outage_does_not_use_up_the_grace(club, people):
    game = club.game(*people)
    people[1].send("STOP")
    club.go_down(hours=3)
    club.sweep()
    club.wait(minutes=59)
    assert game.state.still_in == [0, 1, 2]
    club.wait(minutes=2)
    assert game.state.still_in == [0, 2]


def test_another_channel_or_a_mere_bounce_keeps_the_seat(club, people):
    _, bo, cy = people
    game = club.game(*people)
    club.mailbox("Bo").connect(re.search(r"CONNECT \d+", bo.send("CONNECT"))[0])
    bo.send("STOP")
    consent.apply_verdict(cy.player.preferred_contact, Verdict.GONE)
    club.wait(hours=3)
    assert game.state.still_in == [0, 1, 2]


def test_a_stop_that_anyone_could_have_forged_leaves_a_whole_turn_to_undo_it(club, people):
    dee = club.mailbox("Dee")
    game = club.game(*people, dee)
    assert "reply START" in dee.send("STOP", fresh=True)
    club.wait(hours=11, minutes=59)
    assert 3 in game.state.still_in
    club.wait(minutes=1)
    assert 3 not in game.state.still_in


def test_a_lobby_loses_a_host_who_opted_out(club, people):
    game = club.lobby(*people)
    people[0].send("STOP")
    club.wait(hours=1)
    assert (game.table.host, game.table.seats.count()) == (people[1].player, 2)


def test_a_table_where_everyone_opted_out_has_no_winner(club, people):
    game = club.game(*people)
    for person in people:
        person.send("STOP")
        club.wait(minutes=10)
    club.wait(hours=1)
    assert (game.table.is_finished, game.state.abandoned, game.state.winner) == (True, True, None)


def test_the_last_to_opt_out_has_their_whole_grace_and_wins_by_coming_back(club, people):
    ann, bo, _ = people
    game = club.game(ann, bo)
    ann.send("STOP")
    club.wait(minutes=30)
    bo.send("STOP")
    club.wait(minutes=55)
    bo.send("START")
    club.wait(minutes=1)
    assert game.state.winner == 1


@pytest.mark.parametrize("options", ["", "autoplay", "2 strikes"])
def test_a_silent_table_has_no_winner(club, people, options):
    game = club.game(*people, options=options)
    club.wait(days=5)
    assert (game.table.is_finished, game.state.abandoned, game.state.winner) == (True, True, None)


@pytest.mark.parametrize("sign", ["STATUS", "41", "sorry, I was asleep", "page"])
def test_someone_who_missed_a_turn_and_has_shown_up_since_wins(club, people, sign):
    ann, bo, _ = people
    game = club.game(ann, bo)
    club.wait(hours=25)
    assert game.strikes == [1, 1]
    Visitor(game, bo).get() if sign == "page" else bo.send(sign)
    club.wait(hours=12)
    assert game.state.winner == 1


def test_a_word_before_the_missed_turn_is_no_sign(club, people):
    ann, bo, _ = people
    game = club.game(ann, bo)
    club.wait(hours=23)
    bo.send("STATUS")
    club.wait(hours=14)
    assert game.state.abandoned


def test_one_missed_turn_is_no_way_out_of_losing_to_a_bot(club, people):
    ann = people[0]
    game = club.lobby(ann, options="1 strike")
    ann.send("BOT")
    ann.send("BEGIN")
    club.wait(hours=13)
    assert game.state.winner == 1
