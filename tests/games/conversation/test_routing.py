"""Which table a texted move is for, and whether it answers a prompt."""

import pytest

from games.models import Table
from notifications.sending import Verdict


@pytest.fixture
def ann(club):
    return club.phone("Ann")


@pytest.fixture
def bo(club):
    return club.phone("Bo")


def test_a_move_sent_before_its_prompt_plays_nothing(club, ann, bo):
    game = club.game(ann, bo)
    ann.write("41")
    bo.write("CALL")
    club.traveller.shift(1)
    club.work()
    assert game.strikes == [0, 0]
    assert "Your turn" in bo.last


def test_an_attempt_to_send_the_prompt_is_enough(club, ann, bo):
    game = club.game(ann, bo)
    club.provider.refusing["sms"] = Verdict.RETRY
    ann.send("41")
    bo.send("CALL")
    assert sum(game.strikes) == 1


def test_a_second_call_does_not_answer_the_next_round(club, ann):
    club.opener = 1
    club.load_dice("6-6", "6-6")
    ann.send("PRACTICE")
    for _ in range(2):
        ann.write("CALL")
    club.traveller.shift(1)
    club.work()
    assert sum(seat.strikes for seat in Table.objects.get().state.seats) == 1


def test_a_bare_move_goes_to_the_one_table_that_waits(club, ann, bo):
    first, second = club.game(bo, ann), club.game(ann, club.phone("Cy"))
    assert ann.last.startswith("BDFGH: ")
    ann.send("41")
    assert (first.state.claim, str(second.state.claim)) == (None, "4-1")
    assert "KRTZM and BDFGH" in ann.send("CALL")


@pytest.mark.parametrize("typed", ["BDFGH 41", "41 bdfgh"])
def test_a_code_stands_before_or_after(club, ann, bo, typed):
    first, second = club.game(ann, bo), club.game(ann, bo)
    ann.send(typed)
    assert (first.state.claim, str(second.state.claim)) == (None, "4-1")


def test_a_move_for_a_round_that_someone_voided_does_not_land_elsewhere(club, ann, bo):
    club.game(bo, ann)
    other = club.game(club.phone("Cy"), ann)
    bo.send("41")
    other.mover.send("41")
    bo.send("RESIGN")
    assert "KRTZM has passed" in ann.send("CALL")
    assert other.strikes == [0, 0]


def test_resign_is_never_guessed_between_tables(club, ann, bo):
    games = club.game(ann, bo), club.game(ann, bo)
    assert "KRTZM or BDFGH" in ann.send("RESIGN")
    assert all(game.table.is_playing for game in games)


def test_an_email_reply_plays_at_its_own_table(club, bo):
    cy = club.mailbox("Cy")
    first = club.game(cy, bo)
    prompt = cy.inbox[-1]
    second = club.game(cy, bo)
    cy.send("41", replying_to=prompt)
    assert (str(first.state.claim), second.state.claim) == ("4-1", None)
    cy.send("RESIGN", replying_to=prompt)
    cy.send("RESIGN", replying_to=prompt)
    assert (first.table.is_finished, second.table.is_playing) == (True, True)


def test_practice_pauses_for_a_real_table_until_it_is_resumed(club, ann, bo):
    game = club.game(bo, ann)
    ann.send("PRACTICE")
    practice = Table.objects.filter(is_practice=True)
    club.wait(minutes=3)
    bo.send("41")
    ann.send("ROLL")
    ann.send("66")
    assert str(game.state.claim) == "6-6"
    assert "is paused" in ann.send("31")
    assert practice.get().state.turn == 1
    assert "Your turn" in ann.send("PRACTICE")
    ann.send("31")
    assert practice.get().state.turn > 1


def test_an_answer_to_the_bot_does_not_land_at_a_table_that_has_just_cut_in(club, ann, bo):
    game = club.game(bo, ann)
    club.opener = 1
    ann.send("PRACTICE")
    bo.send("41")
    assert "KRTZM has just interrupted your practice, BDFGH" in ann.send("CALL")
    assert game.strikes == [0, 0]
    ann.send("CALL")
    assert sum(game.strikes) == 1


@pytest.mark.parametrize(("typed", "hint"), [("Bo", "now Bo"), ("I’m Bo!", "now Bo"), ("BDFGH", "JOIN BDFGH")])
def test_a_name_or_a_code_alone_gets_the_words_to_send(club, ann, bo, typed, hint):
    club.lobby(ann)
    bo.send("JOIN KRTZM")
    assert hint in bo.send(typed)


def test_hints_come_back_after_an_hour(club, ann):
    assert [bool(ann.send("blah")) for _ in range(5)] == [True] * 3 + [False] * 2
    club.wait(hours=1)
    assert ann.send("blah")


def test_a_reaction_gets_no_answer(club, ann, bo):
    club.game(ann, bo)
    assert ann.send(f"Liked “{ann.last}”") == ""


def test_a_flood_is_told_once_and_can_still_opt_out(club, ann, settings):
    settings.MIA_MESSAGES_PER_MINUTE = 2
    answers = [ann.send("RULES") for _ in range(5)]
    assert ["Two dice" in answers[1], "a lot of messages" in answers[2], answers[3:]] == [True, True, ["", ""]]
    ann.send("STOP")
    assert not ann.player.preferred_contact.is_reachable


def test_a_burst_of_late_moves_is_refused_whole(club, ann, bo):
    club.game(ann, bo, options="1h")
    other = club.game(club.phone("Cy"), ann)
    other.mover.send("41")
    club.wait(minutes=61)
    for _ in range(2):
        ann.write("CALL")
    club.work()
    assert other.strikes == [0, 0]


def test_an_order_given_in_mid_turn_is_not_set_off_by_someone_leaving(club, ann, bo):
    cy = club.phone("Cy")
    game = club.game(ann, bo, cy)
    for person, text in ((ann, "66"), (bo, "AUTO CALL 55"), (cy, "RESIGN")):
        person.send(text)
    assert (game.strikes, game.mover) == ([0, 0, 0], bo)


@pytest.mark.parametrize(("keyword", "answer"), [("PRACTICE", "Your turn"), ("YES", "back"), ("SUBSCRIBE", "back")])
def test_an_opt_in_keyword_reopens_the_channel_and_keeps_its_meaning(club, keyword, answer):
    ann = club.phone("Ann").arrive()
    ann.send("STOP")
    assert answer in ann.send(keyword, opts_in=True)


def test_yes_accepts_a_rematch_though_the_provider_calls_it_an_opt_in(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo)
    bo.send("RESIGN")
    ann.send("REMATCH")
    bo.send("YES", opts_in=True)
    assert bo.player.seats.get(active=True).table.is_playing
