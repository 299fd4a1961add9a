"""How large a run is, and how fast its clocks go."""

from dataclasses import dataclass
from datetime import timedelta

from games.clock.turn_clock import TurnClock

UNNOTICED_TICKS = 4  # docs/guarantees.md: so much of an outage may pass before the clocks stop.


@dataclass(frozen=True)
class Plan:
    games: int  # Those with a host.
    seekers: int  # People who send PLAY, a few before each fault.
    members: int  # Of the league.
    league_rounds: int  # Not counting the final.
    moves: int  # The least that the run must play.
    strikes: int
    rounds: int  # How often each fault comes.
    turn: float  # In seconds, like the next three.
    tick: float
    thinking: float  # The longest that a prompt player takes.
    time_limit: float
    dawdling: float  # The share of prompts that are left until the last reminder.
    mishaps: float  # The share of sends that meet each kind of provider trouble.

    @property
    def last_call(self):
        return TurnClock.fresh(timedelta(seconds=self.turn)).last_call.total_seconds()

    @property
    def unnoticed(self):
        return UNNOTICED_TICKS * self.tick

    @property
    def environment(self):
        return {
            "MIA_TURN_SECONDS": str(self.turn),
            "MIA_TICK_SECONDS": str(self.tick),
            "MIA_MATCH_SECONDS": str(self.last_call),
            "MIA_QUIET_HOURS": "off",
            "MIA_MESSAGES_PER_MINUTE": "100000",
        }


FULL = Plan(
    games=200,
    seekers=60,
    members=27,
    league_rounds=4,
    moves=10_000,
    strikes=5,
    turn=60,
    tick=2,
    thinking=1,
    rounds=2,
    time_limit=3600,
    dawdling=0.01,
    mishaps=0.004,
)
SHORT = Plan(
    games=12,
    seekers=8,
    members=7,
    league_rounds=2,
    moves=300,
    strikes=3,
    turn=10,
    tick=0.3,
    thinking=0.4,
    rounds=1,
    time_limit=600,
    dawdling=0.08,
    mishaps=0.02,
)
