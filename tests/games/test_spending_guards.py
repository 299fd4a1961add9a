from datetime import time, timedelta
from itertools import pairwise

import pytest

from games.models import Player
from notifications.models import Alert, DailySpend
from notifications.outbox import pacing


@pytest.fixture
def ann(club):
    return club.phone("Ann")


@pytest.fixture
def bo(club):
    return club.phone("Bo")


def test_a_spent_budget_holds_texts_and_their_clocks_tells_the_operator_and_drops_nothing(club, ann, bo, settings):
    game, operator = club.game(ann, bo, options="1h"), club.mailbox("Operator")
    settings.MIA_SEGMENTS_PER_DAY, settings.MIA_OPERATOR_EMAIL = 1, operator.address
    assert "You claimed" in ann.send("41")
    assert "budget of 1 text segments is spent" in operator.last
    club.wait(hours=8, minutes=59)
    assert ("Your turn" in bo.last, game.table.shown_at, game.strikes) == (False, None, [0, 0])
    club.wait(minutes=1)
    assert "Your turn" in bo.last
    assert list(DailySpend.objects.values_list("segments", flat=True)) == [1, 1]


def test_an_answer_that_was_held_for_hours_does_not_wake_its_reader(club, settings):
    settings.MIA_SEGMENTS_PER_DAY, settings.MIA_QUIET_HOURS = 1, (time(21), time(8))
    eve = club.phone("Eve", "+447400123456").arrive()
    assert eve.send("STATUS") == ""
    club.wait(hours=16)
    assert len(eve.inbox) == 1
    club.wait(hours=1)
    assert eve.inbox[1].at.hour == 8


def test_a_number_from_another_country_gets_no_answer(club, ann, settings):
    settings.MIA_SMS_COUNTRIES = {"US"}
    assert club.phone("Jay", "+18765550100").send("PRACTICE") == ""
    assert ann.send("PRACTICE")
    assert (Player.objects.count(), Alert.objects.get().detail) == (1, "JM")


def test_a_seated_player_whose_country_is_barred_times_out(club, ann, settings):
    eve = club.phone("Eve", "+447400123456")
    game = club.game(ann, eve)
    settings.MIA_SMS_COUNTRIES, before = {"US"}, len(eve.inbox)
    ann.send("41")
    club.wait(hours=12, minutes=1)
    assert (game.strikes, len(eve.inbox)) == ([0, 1], before)


def test_a_day_has_only_so_many_messages(club, ann, settings):
    settings.MIA_MESSAGES_PER_DAY = 2
    answers = []
    for _ in range(5):
        answers.append(ann.send("RULES"))
        club.wait(hours=6)
    assert ["Two dice" in answer for answer in answers] == [True, True, False, False, True]
    assert "until tomorrow" in answers[2]


def test_sending_keeps_to_each_channels_own_rate(club, settings, monkeypatch):
    people = [club.phone(f"Sam{number}") for number in range(4)]
    game = club.lobby(*people)
    settings.MIA_SENDS_PER_SECOND = {"sms": 0.5, "email": None}
    monkeypatch.setattr(pacing.time, "sleep", club.traveller.shift)
    people[0].send("BEGIN")
    moments = [message.at for message in club.provider.sent[-4:]]
    assert game.table.is_playing
    assert [later - earlier for earlier, later in pairwise(moments)] == [timedelta(seconds=2)] * 3
    assert club.mailbox("Bo").arrive().inbox[-1].at == moments[-1]
