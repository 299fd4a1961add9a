"""The simulated players: where they live, how soon they reply, and which of them stops replying."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from math import log
from random import Random
from zoneinfo import ZoneInfo

from games.bots.choice import choose
from games.bots.levels import Level
from games.clock.schedule import Schedule

ZONES = ("America/New_York", "America/Los_Angeles", "Europe/London")
NIGHT = time(21), time(8)
FIRST_START = datetime(2027, 2, 1, 16, tzinfo=UTC)
SPREAD = 1.2  # Of the log of a delay. With a median of 1.5 hours, one reply in 24 takes over 12.
DICE_READ_AT_ONCE = 0.8  # Someone who has just sent ROLL usually still has the phone in hand.
DROPS_OUT_WITHIN = timedelta(days=5)


@dataclass(frozen=True)
class Scenario:
    players: int = 6
    strikes: int = 5
    ends: timedelta | None = timedelta(days=7)
    turn: timedelta = timedelta(hours=12)
    median_reply: timedelta = timedelta(hours=1.5)
    zones: int = 3
    dropouts: int = 1


class Company:
    """The people of one game. All that is left to chance comes from the seed."""

    def __init__(self, scenario, seed):
        self.scenario, self.chance = scenario, Random(seed)
        self.zones = [ZONES[seat % scenario.zones] for seat in range(scenario.players)]
        self.chance.shuffle(self.zones)
        self.schedules = [Schedule(ZoneInfo(zone), NIGHT) for zone in self.zones]
        self.start = self.schedules[0].after(FIRST_START, self.chance.random() * timedelta(hours=7 * 13))
        leavers = self.chance.sample(range(scenario.players), scenario.dropouts)
        self.leaves_at = {seat: self.start + self.chance.random() * DROPS_OUT_WITHIN for seat in leavers}

    def replies_at(self, seat, asked_at, *, has_just_rolled):
        """None if they never will."""
        if has_just_rolled and self.chance.random() < DICE_READ_AT_ONCE:
            delay = timedelta(minutes=2)
        else:
            delay = timedelta(
                seconds=self.chance.lognormvariate(log(self.scenario.median_reply.total_seconds()), SPREAD)
            )
        at = self.schedules[seat].after(asked_at, delay)
        return at if at < self.leaves_at.get(seat, at.max.replace(tzinfo=UTC)) else None

    def move(self, view):
        return choose(Level.STEADY, view, self.chance)
