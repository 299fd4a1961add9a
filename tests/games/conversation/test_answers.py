"""A person always gets an answer, about their table as it stands."""

import pytest

from games.matchmaking.models import Wait
from games.models import Player
from games.support.models import Note

LOST = ("the kettle is on", "purple monkey dishwasher", "bins go out on Tuesday", "we need more milk")


@pytest.fixture
def ann(club):
    return club.phone("Ann")


@pytest.fixture
def bo(club):
    return club.phone("Bo")


@pytest.fixture
def game(club, ann, bo):
    game = club.game(ann, bo)
    ann.send("62")
    return game


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("is it me to go or are we waiting on someone", "It is your move"),
        ("how long have I got", "You have until Mon 10pm"),
        ("what does CALL mean", 'CALL means "that is a lie"'),
        ("what happens if I roll?", 'ROLL means "I believe it"'),
        ("does 2-2 beat 6-5", "2-2 beats 6-5"),
        ("is 65 higher than 22?", "2-2 beats 6-5"),
        ("who has joined", "At the table: Ann and Bo"),
        ("how many strikes has Ann got now?", "Ann 0, you 0"),
        ("how do I leave", "RESIGN leaves a game"),
        ("these texts come too late", "QUIET 8pm-9am"),
        ("should I call or roll here?", "That is for you to judge, by Mon 10pm"),
        ("is this a real person?", "a computer is answering"),
    ],
)
def test_a_question_gets_its_answer_and_what_to_send(game, bo, question, answer):
    said = bo.send(question)
    assert answer in said
    assert "ROLL or CALL" in said
    assert "Your turn" not in said


def test_someone_who_is_not_to_move_hears_that_their_clock_is_not_running(game, ann):
    assert "Your clock is not running" in ann.send("how long have I got")


def test_each_miss_gets_plainer_help_and_then_the_page(game, bo):
    first, second, third, fourth = map(bo.send, LOST)
    assert "did not catch a move" in first
    assert "If you believe it, reply with the word ROLL" in second
    assert [game.table.url in each for each in (first, second, third, fourth)] == [False, False, True, True]


def test_someone_who_made_no_move_is_not_told_that_it_played_nothing(game, ann):
    assert not any("played" in ann.send(words) for words in LOST)


def test_the_same_words_again_and_again_meet_silence(game, ann):
    assert [bool(ann.send(LOST[0])) for _ in range(5)] == [True] * 3 + [False] * 2
    assert ann.send(LOST[1])


def test_a_flood_is_told_once_and_moves_still_get_through(game, bo):
    answers = [bo.send(f"{LOST[0]} {'x' * number}") for number in range(1, 44)]
    assert [bool(each) for each in answers] == [True] * 41 + [False] * 2
    assert "until tomorrow" in answers[40]
    assert "Reply OK" in bo.send("Was going to call but chickened out. Rolling.")
    assert "You rolled" in bo.send("OK")


@pytest.mark.parametrize("words", ["Cy", "I'm Cy", "Call me Cy"])
def test_a_bare_name_answers_our_question(club, ann, words):
    lobby, cy = club.lobby(ann), club.phone("Cy")
    assert "What shall we call you?" in cy.send("JOIN KRTZM and your name")
    cy.send(words)
    assert lobby.table.seats.get(position=1).name == "Cy"


@pytest.mark.parametrize("words", ["thanks", "hello", "what now?"])
def test_other_short_words_are_no_name(club, ann, words):
    club.lobby(ann)
    cy = club.phone("Cy")
    cy.send("JOIN KRTZM")
    cy.send(words)
    assert cy.player.name == ""


@pytest.fixture
def invited(club, ann):
    lobby, di = club.lobby(ann), club.mailbox("Di")
    ann.send(f"INVITE {di.address}")
    return lobby, di


@pytest.mark.parametrize(
    ("words", "name"),
    [("Yes", "Player 2"), ("Count me in!", "Player 2"), ("Yes please dear, I would love to play.\n\nLove, Di", "Di")],
)
def test_a_yes_to_an_invitation_takes_the_seat(invited, words, name):
    lobby, di = invited
    assert "You are in" in di.send(words)
    assert lobby.table.seats.get(position=1).name == name


@pytest.mark.parametrize("words", ["no thanks", "Sorry, I am too busy this month"])
def test_a_no_tells_the_host_and_makes_no_account(invited, ann, words):
    _, di = invited
    assert "Welcome" not in di.send(words)
    assert di.address in ann.last
    assert Player.objects.count() == 1


def test_any_other_reply_to_an_invitation_is_answered_and_a_yes_to_that_takes_the_seat(invited):
    lobby, di = invited
    assert "Would you like the seat?" in di.send("What is this, and does it cost anything?")
    di.send("ok")
    assert lobby.table.seats.count() == 2


@pytest.mark.parametrize(("words", "seats"), [("OK", 3), ("Count me in!", 3), ("no thanks", 2)])
def test_a_rematch_takes_yes_or_no_in_their_own_words(club, ann, bo, words, seats):
    cy = club.phone("Cy")
    club.game(ann, bo, cy, options="1 strike").play_out()
    ann.send("REMATCH")
    bo.send("yes")
    cy.send(words)
    rematch = ann.player.seats.get(active=True).table
    assert (rematch.is_playing, rematch.seats.count()) == (True, seats)


@pytest.mark.parametrize(
    ("words", "question", "heard"),
    [
        ("could we put the game on hold for the weekend", "Pause", "paused"),
        ("shall we end the game early, leader wins", "Propose to finish", "proposes to finish"),
        ("can you remind Bo to play", "Remind whoever", "nudges you"),
    ],
)
def test_a_hosts_wish_is_asked_back_and_done_by_ok(club, words, question, heard):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo)
    ann.send("53")
    assert question in ann.send(words)
    assert heard not in bo.last
    ann.send("OK")
    assert heard in bo.last


@pytest.mark.parametrize(
    ("words", "keyword"),
    [
        ("can we change it to 3 strikes", "SET"),
        ("I lost my phone and this is my new one", "RECLAIM"),
        ("could you email me these instead", "VIA"),
    ],
)
def test_a_wish_that_needs_more_words_is_told_its_command(club, words, keyword):
    ann = club.phone("Ann")
    club.lobby(ann)
    assert keyword in ann.send(words)


@pytest.mark.parametrize(
    ("words", "question", "rows"),
    [
        ("Could you match me up with some other people?", "Look for people", Wait),
        ("please can I speak to a real person about this", "Pass that on", Note),
    ],
)
def test_asking_for_people_is_asked_back_and_done_by_ok(club, words, question, rows):
    ann = club.phone("Ann").arrive()
    assert question in ann.send(words)
    assert not rows.objects.exists()
    ann.send("OK")
    assert rows.objects.count() == 1


@pytest.mark.parametrize("words", ["Bo is harassing me", "he keeps insulting me, make it stop"])
def test_a_complaint_about_a_player_is_told_of_block_and_opts_nobody_out(club, words):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo)
    assert "BLOCK and their name" in ann.send(words)
    assert ann.player.preferred_contact.is_reachable


def test_a_wait_for_people_begins_and_ends_in_their_own_words(club):
    ann = club.phone("Ann").arrive()
    ann.send("I want to play with real people")
    assert Wait.objects.count() == 1
    assert "Stop looking" in ann.send("please cancel my search")
    ann.send("OK")
    assert not Wait.objects.exists()


def test_play_in_an_ordinary_sentence_is_no_keyword(club):
    assert "Play a bot now" in club.phone("Ann").arrive().send("play a bot")
