"""KICK in a running game."""

from games.engine.state import Step
from tests.support.table_visits import Visitor


def test_not_someone_who_has_missed_nothing(people, game):
    assert "Bo stays" in people[0].send("KICK Bo")
    assert not game.table.seats.filter(held_by_bot=True).exists()


def test_a_bot_plays_at_once_if_it_is_their_turn(club, people, game):
    ann, bo, cy = people
    club.wait(hours=12, minutes=1)
    cy.send("31")
    ann.send("ROLL 32")
    turn = game.state.turn
    ann.send("KICK Bo")
    assert game.state.turn > turn
    assert "put a bot in your seat" in bo.last
    assert Visitor(game).client.get(f"/t/{game.table.slug}.json").json()["held_by_bot"] == ["Bo"]


def test_not_someone_who_has_just_rolled(club, people, game):
    ann, bo, cy = people
    club.load_dice("3-1", "3-1")
    club.wait(hours=12, minutes=1)
    cy.send("31")
    ann.send("ROLL 32")
    bo.send("ROLL")
    assert game.state.step is Step.CLAIM
    assert "Bo stays" in ann.send("KICK Bo")


def test_back_takes_the_seat_again_and_keeps_it(club, people, game):
    club.wait(hours=12, minutes=1)
    people[0].send("KICK Bo")
    assert "Welcome back" in people[1].send("BACK")
    assert "has come back" in people[0].send("KICK Bo")
