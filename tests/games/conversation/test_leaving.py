"""The game, or the messages?"""

import pytest

QUESTION = "The game, or our messages?"


@pytest.fixture
def ann(club):
    return club.phone("Ann")


@pytest.fixture
def bo(club):
    return club.mailbox("Bo")


@pytest.fixture
def game(club, ann, bo):
    return club.game(club.phone("Cy"), ann, bo)


def gets_messages(person):
    return person.player.preferred_contact.is_reachable


@pytest.mark.parametrize(
    "words", ["QUIT", "Hi,\n\nQuit please\n\nThanks,\nBo", "cancel", "I want to stop", "remove me"]
)
def test_a_doubtful_wish_is_asked_back_and_ok_leaves_only_the_game(game, bo, words):
    assert QUESTION in bo.send(words)
    assert game.state.still_in == [0, 1, 2]
    bo.send("OK")
    assert (game.state.still_in, gets_messages(bo)) == ([0, 1], True)


@pytest.mark.parametrize(
    "words",
    [
        "STOP",
        "unsubscribe",
        "please stop",
        "quit emailing me",
        "I want to stop. No more emails.",
        "remove me from this list",
    ],
)
def test_a_plain_opt_out_is_never_asked_back(game, bo, words):
    assert (bo.send(words), gets_messages(bo)) == ("", False)


def test_by_text_quit_is_the_carriers_and_a_wish_is_asked_back_in_one_segment(game, ann):
    assert QUESTION in ann.send("I'd like to stop")
    assert ann.inbox[-1].segments == 1
    ann.send("NO")
    assert (ann.send("QUIT"), gets_messages(ann)) == ("", False)


@pytest.mark.parametrize(
    ("answer", "is_in", "is_reachable"),
    [
        ("the game", False, True),
        ("I meant the emails", True, False),
        ("both", False, False),
        ("QUIT", True, False),
        ("NO", True, True),
    ],
)
def test_answers(game, bo, answer, is_in, is_reachable):
    bo.send("QUIT")
    bo.send(answer)
    assert (2 in game.state.still_in, gets_messages(bo)) == (is_in, is_reachable)


@pytest.mark.parametrize("words", ["the game", "the emails", "both"])
def test_an_answer_with_no_question_does_nothing(game, bo, words):
    bo.send(words)
    assert (game.state.still_in, gets_messages(bo)) == ([0, 1, 2], True)


def test_quit_from_someone_at_no_table_is_an_opt_out(bo):
    assert (bo.arrive().send("QUIT"), gets_messages(bo)) == ("", False)


def test_mail_with_no_proof_is_asked_but_cannot_answer(game, bo):
    assert QUESTION in bo.send("QUIT", fresh=True)
    bo.send("the game", fresh=True)
    assert game.state.still_in == [0, 1, 2]


def test_two_tables_are_not_guessed_between(club, game, ann):
    other = club.game(club.phone("Dee"), ann)
    assert "KRTZM and BDFGH" in ann.send("I want to stop")
    ann.send("OK")
    assert (game.state.still_in, other.state.still_in) == ([0, 1, 2], [0, 1])
