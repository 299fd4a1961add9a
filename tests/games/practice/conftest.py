import pytest

from games.engine.ranks import Rank
from games.practice import playing
from games.practice.models import YOU, PracticeGame
from tests.support.visitors import Visitor


class Script:
    """Stands in for the seed and for the bot's choices."""

    def __init__(self):
        self.first, self.rolls, self.bot_moves = YOU, ["5-3"], []

    def __call__(self, number):
        return Rank.parse(self.rolls[number % len(self.rolls)])

    def opener(self, seats):
        return self.first


@pytest.fixture
def script(monkeypatch):
    script = Script()
    monkeypatch.setattr(PracticeGame, "dice", script)
    monkeypatch.setattr(playing, "choose", lambda *_: script.bot_moves.pop(0))
    return script


@pytest.fixture
def visitor(client, db):
    return Visitor(client)
