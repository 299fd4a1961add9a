"""How long a game is likely to take, found by passing its turns round the players' waking hours."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import cycle
from math import exp
from random import Random
from statistics import NormalDist, median_low

from games.clock.schedule import Schedule
from games.engine.rules import TIMEOUTS_TO_GO_OUT, HouseRules

CLAIMS_CALLED = 0.38  # Steady bots call 40% of claims, and easy ones 33%.
USUAL_REPLY = timedelta(hours=1.5)  # The median that we assume, until we have seen enough turns.
REPLY_SPREAD = 1.0  # The standard deviation of its logarithm: one reply in six takes over four hours.
ENOUGH_REPLIES = 100
ROUNDS_TO_TRY, MOST_TRIALS = 300, 25


def reply_times(seen: Sequence[timedelta], turn_length: timedelta) -> list[timedelta]:
    """A hundred waking times for a turn, spread like those `seen`. Assumed ones make up for any that are lacking."""
    # People who choose a short clock stay near their phones.
    usual, lacking = min(USUAL_REPLY, turn_length / 4), ENOUGH_REPLIES - len(seen)
    assumed = [usual * exp(NormalDist(0, REPLY_SPREAD).inv_cdf(share)) for share in _shares(lacking)]
    pool = sorted([*seen, *assumed])
    return [min(pool[int(share * len(pool))], turn_length) for share in _shares(ENOUGH_REPLIES)]


def likely_length(
    rules: HouseRules,
    turn_length: timedelta,
    schedules: Sequence[Schedule | None],
    seen: Sequence[timedelta],
    start: datetime,
) -> timedelta:
    """The median of a few trials. `schedules` is in the order of the seats, with None for a bot."""
    chance, replies = Random(0), reply_times(seen, turn_length)  # Seeded, so the same table gets the same answer.
    chance.shuffle(replies)
    delays, trials = cycle(replies), min(max(ROUNDS_TO_TRY // (len(schedules) * rules.strikes), 1), MOST_TRIALS)
    return median_low(_trial(rules, turn_length, schedules, delays, start, chance) - start for _ in range(trials))


@dataclass(eq=False)
class _Seat:
    schedule: Schedule | None
    strikes: int = 0
    timeouts: int = 0  # In a row.


def _trial(
    rules: HouseRules,
    turn_length: timedelta,
    schedules: Sequence[Schedule | None],
    delays: Iterator[timedelta],
    now: datetime,
    chance: Random,
) -> datetime:
    """When one game ends. It has no dice: any claim may be called, and either side is as likely to lose."""
    seats, has_claim = deque(map(_Seat, schedules)), False  # The mover is first, and so the claimant is last.
    seats.rotate(chance.randrange(len(seats)))
    while len(seats) > 1:
        mover, loser = seats[0], None
        if mover.schedule:
            now = mover.schedule.after(now, delay := next(delays))
            mover.timeouts = mover.timeouts + 1 if delay >= turn_length else 0
        if mover.timeouts >= TIMEOUTS_TO_GO_OUT or (mover.timeouts and not rules.autoplay):
            loser = mover
        elif has_claim and chance.random() < CLAIMS_CALLED:
            loser = chance.choice((mover, seats[-1]))
        if loser in (None, mover):  # Otherwise the caller was right, and opens the next round.
            seats.rotate(-1)
        has_claim = loser is None
        if loser:
            loser.strikes += 1
            if loser.strikes >= rules.strikes or loser.timeouts >= TIMEOUTS_TO_GO_OUT:
                seats.pop()
    return now


def _shares(count: int) -> list[float]:
    """The middles of that many equal parts of the range from 0 to 1."""
    return [(part + 0.5) / count for part in range(count)]
