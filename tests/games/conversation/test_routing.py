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
    bo.send("41")
    ann.send("ROLL")
    ann.send("66")
    assert str(game.state.claim) == "6-6"
    assert "is paused" in ann.send("31")
    assert practice.get().state.turn == 1
    assert "Your turn" in ann.send("PRACTICE")
    ann.send("31")
    assert practice.get().state.turn > 1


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
