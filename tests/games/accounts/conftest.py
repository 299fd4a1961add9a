import re

import pytest

from tests.support.visitors import Browser


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture
def other_browser():
    return Browser()


@pytest.fixture
def ann(club):
    return club.phone("Ann").arrive()


@pytest.fixture
def bo(club):
    return club.mailbox("Bo").arrive()


@pytest.fixture
def cy(club):
    return club.phone("Cy").arrive()


@pytest.fixture
def code_of():
    return lambda person: re.search(r"CONNECT \d{8}", person.send("CONNECT"))[0]


@pytest.fixture
def win(club):
    """Plays a whole game, which the loser resigns."""

    def play(winner, loser):
        game = club.game(winner, loser)
        loser.send(f"{game.table.code} RESIGN")
        assert game.table.is_finished
        return game

    return play
