from django.db import models

from games.engine.dice import SeededDice
from games.engine.events import Event
from games.engine.records import load_event
from games.engine.rules import HouseRules
from games.engine.state import State, replay

YOU, BOT = 0, 1
RULES = HouseRules()


class PracticeGame(models.Model):
    """The seed and the events are secrets. A browser holds only its session's key."""

    level = models.CharField(max_length=16)
    seed = models.CharField(max_length=64)
    events = models.JSONField(default=list)
    # The engine opens the next round at once. The page stays on the call until the player goes on.
    between_rounds = models.BooleanField(default=False)
    coached = models.BooleanField(default=False)
    played_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Practice game {self.pk}"

    @property
    def dice(self) -> SeededDice:
        return SeededDice(self.seed, seating="practice")

    @property
    def history(self) -> list[Event]:
        return [load_event(record) for record in self.events]

    @property
    def state(self) -> State:
        return replay(RULES, 2, self.history)

    @property
    def position(self) -> str:
        """Never the same twice. A form carries it, so that a stale tab plays nothing."""
        return f"{self.pk}.{len(self.events)}.{self.between_rounds:d}"
