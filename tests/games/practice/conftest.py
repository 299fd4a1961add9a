import re

import pytest

from games.engine.ranks import Rank
from games.practice import playing
from games.practice.models import YOU, PracticeGame


class Script:
    """Stands in for the seed and for the bot's choices."""

    def __init__(self):
        self.first, self.rolls, self.bot_moves = YOU, ["5-3"], []

    def __call__(self, number):
        return Rank.parse(self.rolls[number % len(self.rolls)])

    def opener(self, seats):
        return self.first


class Visitor:
    def __init__(self, client):
        self.client = client

    @property
    def page(self):
        return self.client.get("/practice/").text

    @property
    def words(self):
        return " ".join(re.sub(r"<[^>]*>", "", self.page).split())

    @property
    def position(self):
        return re.search(r'name="at" value="([^"]*)"', self.page)[1]

    def press(self, do, **fields):
        return self.client.post("/practice/", {"do": do, "at": self.position} | fields, follow=True)


@pytest.fixture
def script(monkeypatch):
    script = Script()
    monkeypatch.setattr(PracticeGame, "dice", script)
    monkeypatch.setattr(playing, "choose", lambda *_: script.bot_moves.pop(0))
    return script


@pytest.fixture
def visitor(client, db):
    return Visitor(client)
