import re

import pytest
from django.test import Client


class Browser(Client):
    """Signs in as a player does, by the link that LINK brings."""

    def link_for(self, person):
        return re.search(r"/in/\w+", person.send("LINK"))[0]

    def sign_in(self, person, **fields):
        self.post(self.link_for(person), fields)
        return self

    @property
    def is_signed_in(self):
        return self.get("/me/").status_code == 200

    def save(self, section, **fields):
        return self.post("/me/settings/", {"section": section, **fields}, follow=True)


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
