"""A guess is asked back, and an OK counts only for that question, at that table and turn."""

from datetime import timedelta

import pytest

from games.commands import reader
from games.commands.intents import Intent, Proposal
from games.commands.notation import write
from games.commands.reading import read_text
from games.commands.vocabulary import AwayBot, AwayFor, New, Say, SetName
from games.engine.moves import Call, Roll
from games.engine.ranks import Rank
from games.models import Question, Remark
from notifications.sending import Verdict

DOUBT = "Nearly rolled there, but my gut says that is a fib. Lift the cup, would you"
TRUST = "Was going to call but chickened out. Rolling."


@pytest.fixture(params=["phone", "mailbox"])
def bo(club, request):
    return getattr(club, request.param)("Bo")


@pytest.fixture
def ann(club):
    return club.phone("Ann")


@pytest.fixture
def game(club, ann, bo):
    club.load_dice("5-3", "4-1")
    game = club.game(ann, bo)
    ann.send("62")
    return game


@pytest.mark.parametrize("yes", ["OK", "yes", "Sure", "ok thanks"])
def test_a_move_in_their_own_words_is_asked_back_and_played_by_ok(game, bo, yes):
    assert bo.send(DOUBT) == "Call Ann's 6-2? Reply OK, or ROLL."
    assert game.strikes == [0, 0]
    bo.send(yes)
    assert game.strikes == [1, 0]


def test_an_ok_plays_once(game, bo):
    bo.send(TRUST)
    question = bo.inbox[-1]
    assert "You rolled 4-1" in bo.send("OK")
    assert "no question open" in bo.send("OK", replying_to=question)


@pytest.mark.parametrize("words", ["NO", "no thanks"])
def test_no_closes_the_question(game, bo, words):
    bo.send(DOUBT)
    question = bo.inbox[-1]
    assert "Nothing was done" in bo.send(words)
    bo.send("OK", replying_to=question)
    assert game.strikes == [0, 0]


def test_the_other_move_can_be_sent_in_reply(game, bo):
    bo.send(DOUBT)
    assert "You rolled" in bo.send("ROLL")


def test_a_question_dies_with_its_turn_even_when_the_same_claim_comes_round_again(club, game, ann, bo):
    bo.send(DOUBT)
    question = bo.inbox[-1]
    club.wait(hours=12, minutes=1)
    ann.send("62")
    assert "That turn has passed" in bo.send("OK", replying_to=question)
    assert game.strikes == [0, 1]


def test_an_ok_to_a_reminder_is_not_an_ok_to_the_question(club, game, bo):
    bo.send(DOUBT)
    club.wait(hours=7)
    assert "The table is waiting" in bo.last
    assert "Call Ann's 6-2?" in bo.send("ok")
    assert game.strikes == [0, 0]
    bo.send("ok")
    assert game.strikes == [1, 0]


def test_an_ok_sent_before_the_question_went_out_plays_nothing(club, game, bo):
    bo.write(DOUBT)
    bo.write("OK")
    club.work()
    assert game.strikes == [0, 0]
    assert [message.text for message in bo.inbox].count("Call Ann's 6-2? Reply OK, or ROLL.") == 1


def test_a_question_that_was_replaced_is_never_sent_late(club, game, bo):
    club.provider.refusing[bo.channel] = Verdict.RETRY
    bo.send(DOUBT)
    club.provider.refusing.clear()
    bo.send(TRUST)
    club.wait(minutes=10)
    assert "and roll" in bo.last
    assert "You rolled" in bo.send("OK")


def test_a_mail_that_answers_an_earlier_question_does_not_answer_the_later_one(club, ann):
    bo = club.mailbox("Bo")
    game = club.game(ann, bo)
    ann.send("62")
    bo.send(TRUST)
    first = bo.inbox[-1]
    bo.send(DOUBT)
    assert "Call Ann's 6-2?" in bo.send("OK", replying_to=first)
    assert game.strikes == [0, 0]


def test_a_yes_that_only_the_reader_hears_is_asked_again(game, bo, monkeypatch):
    bo.send(DOUBT)
    monkeypatch.setattr(reader, "propose", lambda *_: Proposal(Intent.ACCEPT))
    assert "Call Ann's 6-2?" in bo.send("that would suit me down to the ground")
    assert game.strikes == [0, 0]


@pytest.mark.parametrize("move", [Call(), Roll()])
def test_a_guess_out_of_turn_is_refused_and_not_asked(game, ann, monkeypatch, move):
    monkeypatch.setattr(reader, "propose", lambda *_: Proposal(Intent.MOVE, move))
    assert "Not your move" in ann.send("some words of mine")
    assert not Question.objects.exists()


def test_a_name_picks_the_table(club, ann):
    bea, cy = club.phone("Bea"), club.phone("Cy")
    with_bea, with_ann = club.game(bea, cy), club.game(ann, cy)
    ann.send("62")
    assert "Not your move" in cy.send("call Bea")
    bea.send("55")
    assert cy.send("call Bea") == "Call Bea's 5-5? Reply OK, or KRTZM ROLL."
    assert "Put a code first" in cy.send(DOUBT)
    cy.send("call Bea")
    cy.send("OK")
    assert (sum(with_bea.strikes), sum(with_ann.strikes)) == (1, 0)


@pytest.mark.parametrize("words", ["I resign 🤪", "I have had enough of this, count me out of the game"])
def test_resigning_in_other_words_is_asked(game, bo, words):
    assert "Leave the game at KRTZM" in bo.send(words)
    assert game.table.is_playing
    bo.send("OK")
    assert game.state.winner == 0


@pytest.mark.parametrize(("words", "claim"), [("TRUTH", "6-5"), ("what I rolled", "6-5"), ("one higher", "6-3")])
def test_the_truth_and_the_lowest_claim(club, game, bo, words, claim):
    assert "No claim without a roll" in bo.send(words)
    club.rolls.clear()
    club.load_dice("6-5")
    bo.send("ROLL")
    bo.send(words)
    assert str(game.state.claim) == claim


def test_talk_reaches_the_table_only_after_an_ok(game, ann):
    assert "Tell the table" in ann.send("Ha, you will never catch me Bo")
    assert not Remark.objects.exists()
    ann.send("OK")
    assert Remark.objects.get().text == "Ha, you will never catch me Bo"


def test_a_wish_that_changes_something_is_asked_first(game, ann):
    assert "Stop your clock until Monday" in ann.send("Sorry all, we are off to the coast and away till Monday")
    assert ann.player.seats.get().away_until is None
    ann.send("OK")
    assert ann.player.seats.get().away_until


def test_every_question_fits_one_segment_with_the_longest_names(club):
    ann, bo = club.phone("A" * 20), club.phone("B" * 20)
    club.game(club.phone("Cy"), bo)
    club.game(ann, bo)
    ann.send("21")
    for words in (DOUBT, TRUST, "BDFGH I have had enough of this, count me out of the game"):
        assert "Reply OK" in bo.send(words)
        assert bo.inbox[-1].segments == 1


def test_a_claim_that_opens_with_say_is_not_told_to_the_table(game, bo):
    bo.send("ROLL")
    assert "Claim 6-4?" in bo.send("say 64, even though I really have 41")
    assert not Remark.objects.exists()
    assert "Passed on" in bo.send("SAY 64, even though I really have 41")


@pytest.mark.parametrize(
    "command",
    [Roll(Rank(6, 5)), AwayFor(timedelta(days=3)), AwayBot(), Say("Nice try, KRTZM! - Bo"), SetName("Jo Ann"), New()],
)
def test_a_stored_question_reads_back_as_its_command(command):
    assert read_text(write(command)).command == command
