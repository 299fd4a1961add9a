"""HOST, and who takes over when a host goes."""

import pytest

from games.accounts.deleting import delete_account
from notifications.models import InboundMessage


def test_the_new_host_begins_the_game(club, people):
    ann, bo, _ = people
    game = club.lobby(*people)
    ann.send("HOST bo")
    ann.send("BEGIN")
    assert game.table.is_lobby
    bo.send("BEGIN")
    assert game.table.is_playing


@pytest.mark.parametrize("name", ["Ann", "Cy", "Nobody"])
def test_it_goes_only_to_someone_else_who_is_playing(people, game, name):
    people[2].send("RESIGN")
    people[0].send(f"HOST {name}")
    assert game.table.host == people[0].player


def test_a_host_who_is_out_still_acts(people, game):
    ann, bo, _ = people
    ann.send("RESIGN")
    ann.send("PAUSE")
    assert game.table.is_paused
    assert "Play resumes" in ann.send("RESUME")
    ann.send("HOST Bo")
    assert game.table.host == bo.player


@pytest.mark.parametrize("is_out", [False, True])
def test_a_deleted_host_hands_over(club, people, game, is_out):
    if is_out:
        people[0].send("RESIGN")
    delete_account(people[0].player)
    club.work()
    assert game.table.host == people[1].player
    assert any("You are now the host" in each.text for each in people[1].inbox)


def test_deleting_the_heir_takes_their_name_out_of_the_command(people, game):
    people[0].send("HOST Cy")
    delete_account(people[2].player)
    assert InboundMessage.objects.get(text__startswith="HOST").text == "HOST Former player"


def test_two_hosted_games_are_not_guessed_between(club, people, game):
    other = club.game(people[0], people[2])
    assert "Which table" in people[0].send("PAUSE")
    people[0].send(f"{other.table.code} PAUSE")
    assert (game.table.is_paused, other.table.is_paused) == (False, True)
    assert "Play resumes" in people[0].send("RESUME")
