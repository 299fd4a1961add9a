"""A question that was left behind, or words that only sound like a yes, change nothing."""

import pytest

from games.models import Remark

ENOUGH = "I have had enough of this, count me out of the game"


@pytest.fixture
def ann(club):
    return club.phone("Ann")


@pytest.fixture(params=["phone", "mailbox"])
def bo(club, request):
    return getattr(club, request.param)("Bo")


def test_a_move_closes_the_question_before_it(club, ann, bo):
    game = club.game(ann, bo)
    assert "Leave the game" in ann.send(ENOUGH)
    ann.write("65")
    ann.write("ok")
    club.work()
    assert game.table.is_playing


def test_resigning_is_asked_again_once_the_game_has_moved_on(club, ann, bo):
    game = club.game(ann, bo, club.phone("Cy"))
    bo.send(ENOUGH)
    question = bo.inbox[-1]
    ann.send("65")
    assert "Leave the game" in bo.send("ok", replying_to=question)
    assert game.state.still_in == [0, 1, 2]
    bo.send("ok")
    assert game.state.still_in == [0, 2]


@pytest.mark.parametrize(("answer", "heard"), [("YES", "Your turn"), ("no thanks", "Bo")])
def test_an_older_question_does_not_take_the_answer_to_a_rematch(club, ann, bo, answer, heard):
    club.load_dice("3-1")
    club.game(ann, bo, options="1 strike")
    ann.send("62")
    bo.send("CALL")
    assert "Tell the table" in bo.send("haha you are such a terrible liar Ann")
    club.wait(minutes=1)
    ann.send("REMATCH")
    before = len(ann.inbox)
    told = bo.send(answer)
    assert heard in "".join([told, *(message.text for message in ann.inbox[before:])])
    assert len(ann.inbox) > before
    assert not Remark.objects.exists()


@pytest.mark.parametrize(
    ("words", "seats"),
    [
        ("I'd love to but I can't", 1),
        ("Yes, but not this week", 1),
        ("I'd love to, sadly too busy", 1),
        ("I'm in Spain", 1),
        ("Sorry, I'm in hospital", 1),
        ("I'm in", 2),
        ("Why not!", 2),
        ("No problem, count me in", 2),
        ("Yes please\n\nCan't wait\nSam", 2),
    ],
)
def test_only_a_yes_without_reservation_takes_a_seat(club, ann, words, seats):
    game, sam = club.lobby(ann), club.mailbox("Sam")
    ann.send(f"INVITE {sam.address}")
    assert sam.send(words)
    assert game.table.seats.count() == seats


def test_stray_words_rename_nobody_unless_we_have_just_asked_for_a_name(club, ann):
    game, newcomer = club.lobby(ann), club.phone("Bo")
    newcomer.send(f"JOIN {game.table.code}")
    ann.send("BEGIN")
    newcomer.send("Rubbish Dice")
    assert newcomer.player.name == ""


def test_a_lower_case_say_that_holds_a_rank_is_asked_back(club, ann, bo):
    club.game(ann, bo)
    ann.send("62")
    assert "Tell the table" in ann.send("say 63, I only have 31")
    assert not Remark.objects.exists()


def test_a_pasted_invitation_offers_its_seat(club, ann):
    game, bo = club.lobby(ann), club.phone("Bo")
    assert f"Take a seat at {game.table.code}?" in bo.send(f"Mum said to send this. join {game.table.code} ta")
    bo.send("OK")
    assert game.table.seats.count() == 2


def test_leaving_the_practice_game_is_not_leaving_the_real_one(club, ann, bo):
    game = club.game(bo, ann)
    ann.send("PRACTICE")
    assert "Leave the game" in ann.send("I give up on this practice game, count me out")
    ann.send("OK")
    assert [seat.table for seat in ann.player.seats.filter(active=True)] == [game.table]
