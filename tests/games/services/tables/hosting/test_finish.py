"""FINISH, and the vote on it."""

import pytest


@pytest.mark.parametrize("answer", ["OK", "FINISH"])
def test_most_of_the_people_close_it(people, game, answer):
    ann, bo, cy = people
    bo.send("CALL")
    ann.send("FINISH")
    assert game.table.is_playing
    cy.send(answer)
    assert game.table.is_finished
    assert game.state.winner == 1


def test_a_mailbox_agrees_by_replying(club):
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    game = club.game(ann, bo)
    ann.send("FINISH")
    bo.send("OK")
    assert game.table.is_finished


def test_half_is_not_most_and_a_vote_does_not_outlive_its_score(club, people):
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


def test_it_lapses_after_a_day(club, people, game):
    people[0].send("PAUSE")
    people[0].send("FINISH")
    club.wait(days=1)
    assert "No proposal" in people[2].send("FINISH")


def test_it_leaves_a_question_about_a_move_open(people, game):
    ann, bo, _ = people
    assert "Reply OK" in bo.send("i think she is lying about that one")
    ann.send("FINISH")
    assert "reply FINISH" in bo.last
    assert "Call Ann's" in bo.send("OK")
    assert game.table.is_playing


def test_someone_who_is_out_has_no_vote(club, people):
    dee = club.phone("Dee")
    club.game(*people, dee)
    dee.send("RESIGN")
    people[0].send("FINISH")
    assert "Only those still in" in dee.send("FINISH")


def test_a_host_alone_with_bots_cannot(club, people):
    ann = people[0]
    game = club.lobby(ann)
    for words in ("BOT", "BEGIN", "FINISH"):
        ann.send(words)
    assert "Only bots" in ann.last
    assert game.table.is_playing
