"""A player with a phone and a mailbox."""

import re

import pytest

from games.models import PlayerContact
from notifications.models import Contact, OutboundMessage
from notifications.outbox import reports
from notifications.sending import Verdict


@pytest.fixture
def phone(club):
    return club.phone("Ann").arrive()


@pytest.fixture
def mailbox(club, phone):
    mailbox = club.mailbox("Ann")
    contact = Contact.objects.create(channel="email", address=mailbox.address)
    PlayerContact.objects.create(player=phone.player, contact=contact)
    return mailbox


@pytest.fixture
def game(club, phone, mailbox):
    return club.game(phone, club.phone("Bo"))


def test_only_the_last_reminder_goes_to_both(club, game, phone, mailbox):
    club.wait(hours=11)
    assert ["Time is nearly up" in message.text for message in mailbox.inbox] == [True]
    assert "Time is nearly up" in phone.last
    mailbox.send("41")
    assert str(game.state.claim) == "4-1"


@pytest.mark.parametrize("verdict", [Verdict.GONE, Verdict.REFUSED, Verdict.LOCKED_OUT])
def test_a_prompt_that_fails_for_good_goes_by_the_other_channel(club, game, phone, mailbox, verdict):
    reports.record("sms", phone.inbox[-1].provider_id, verdict, "code")
    club.work()
    assert "Your turn" in mailbox.last
    assert game.table.clock_since is not None


def test_quitting_texts_moves_the_game_to_email_and_says_how_to_come_back(club, game, phone, mailbox):
    assert phone.send("QUIT") == ""
    assert "text START to +12025550100" in mailbox.last
    club.wait(hours=12, minutes=1)
    assert "You ran out of time" in mailbox.last
    assert game.state.still_in == [0, 1]


def test_someone_who_sends_start_in_time_takes_only_a_strike(club):
    ann = club.phone("Ann")
    game = club.game(ann, club.phone("Bo"))
    ann.send("END")
    ann.send("yes")
    club.wait(hours=12, minutes=1)
    assert (game.strikes, game.state.still_in) == ([1, 0], [0, 1])


def test_a_dead_number_that_writes_again_is_alive(club, game, phone):
    reports.record("sms", phone.inbox[-1].provider_id, Verdict.GONE, "30005")
    assert "claimed 4-1" in phone.send("41")


def test_a_second_channel_that_is_down_does_not_stop_a_clock_whose_warning_arrived(club, game):
    club.provider.refusing["email"] = Verdict.RETRY
    club.wait(hours=12, minutes=1)
    assert game.strikes == [1, 0]


def test_stop_and_start_cannot_flood_the_table(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo)
    before = len(ann.inbox)
    for word in ("STOP", "START") * 10:
        bo.send(word)
    assert len(ann.inbox) - before == 4
    assert ann.last == "Bo is getting our messages again."


@pytest.mark.parametrize("words", ["SAY this one is the jackpot", "NAME jackpot"])
def test_words_that_a_carrier_filters_do_not_keep_a_prompt_from_its_player(club, words):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    game = club.game(ann, bo)
    club.provider.filtered.append("jackpot")
    ann.send(words)
    ann.send("41")
    assert "Player 1 claims 4-1. Your turn" in bo.last
    assert game.table.clock_since
    assert "You rolled" in bo.send("ROLL")


def test_a_filtered_remark_costs_one_message_and_no_more(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    game = club.game(ann, bo)
    club.provider.filtered.append("jackpot")
    ann.send("SAY jackpot")
    game.play_out()
    assert OutboundMessage.objects.filter(status="failed").count() == 1


def test_a_filtered_remark_goes_by_the_other_channel_where_there_is_one(club):
    ann, bo, mailbox = club.phone("Ann"), club.phone("Bo"), club.mailbox("Bo")
    club.game(ann, bo)
    mailbox.connect(re.search(r"CONNECT \d+", bo.send("CONNECT"))[0])
    club.provider.filtered.append("jackpot")
    ann.send("SAY jackpot")
    ann.send("41")
    assert "Your turn" in mailbox.last
    assert "jackpot" in mailbox.last


@pytest.mark.parametrize("ours", [Verdict.LOCKED_OUT, Verdict.REFUSED])
def test_our_failure_on_one_channel_costs_no_strike_when_the_other_fails_on_their_side(club, ours):
    ann, bo, mailbox = club.phone("Ann"), club.phone("Bo"), club.mailbox("Bo")
    game = club.game(ann, bo)
    mailbox.connect(re.search(r"CONNECT \d+", bo.send("CONNECT"))[0])
    club.provider.refusing = {"sms": ours, "email": Verdict.UNAVAILABLE}
    ann.send("41")
    club.wait(hours=20)
    assert game.strikes == [0, 0]
