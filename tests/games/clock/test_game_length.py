"""The forecast against whole games: the real engine, bots for the choices, and people's hours for the time.

`pytest tests/games/clock/test_game_length.py -s` prints the figures in docs/hosting.md.
"""

from datetime import UTC, datetime, time, timedelta
from random import Random
from statistics import median, quantiles
from zoneinfo import ZoneInfo

import pytest

from games.bots.choice import choose
from games.bots.levels import Level
from games.clock.game_length import ENOUGH_REPLIES, likely_length, reply_times
from games.clock.schedule import Schedule
from games.engine.moves import TimeOut
from games.engine.play import begin, play
from games.engine.ranks import Rank
from games.engine.rules import HouseRules
from games.engine.view import View

MONDAY = datetime(2027, 2, 1, 15, tzinfo=UTC)
HOUR, DAY, TURN = timedelta(hours=1), timedelta(days=1), timedelta(hours=12)
GAMES = 40

NEW_YORK, BERLIN, TOKYO = (
    Schedule(ZoneInfo(zone), (time(21), time(8))) for zone in ("America/New_York", "Europe/Berlin", "Asia/Tokyo")
)
AT_WORK = Schedule(ZoneInfo("Europe/Berlin"), (time(19), time(7)), quiet_weekends=True)
BOT = None

# The seats, the strikes, and the median reply in hours.
TABLES = {
    "two": ([NEW_YORK] * 2, 5, 1.5),
    "two, far apart": ([NEW_YORK, TOKYO], 5, 1.5),
    "three, fast": ([NEW_YORK] * 3, 3, 0.1),
    "two and two bots": ([NEW_YORK, BOT, BERLIN, BOT], 5, 1.5),
    "four, slow": ([NEW_YORK] * 4, 5, 4),
    "four at work": ([AT_WORK] * 4, 3, 0.5),
    "six": ([NEW_YORK] * 6, 5, 1.5),
    "six in three zones": ([NEW_YORK, BERLIN, TOKYO] * 2, 5, 1.5),
    "six in three zones, fast": ([NEW_YORK, TOKYO, BERLIN] * 2, 2, 0.25),
    "twelve in two zones": ([NEW_YORK] * 6 + [BERLIN] * 6, 2, 1.5),
}


def played(schedules, rules, usual, chance):
    """How long one game took, and the waking time of each turn that a person took."""

    def dice(number):
        return Rank.of(chance.randint(1, 6), chance.randint(1, 6))

    state = begin(rules, len(schedules), chance.randrange(len(schedules)), dice).state
    now, replies, timed = MONDAY, [], None
    while (seat := state.mover) is not None:
        move = choose(Level.STEADY, View.of(state, seat), chance)
        if schedules[seat] and state.turn != timed:
            timed = state.turn
            replies.append(min(usual * chance.lognormvariate(0, 1), TURN))
            now = schedules[seat].after(now, replies[-1])
            move = TimeOut() if replies[-1] == TURN else move
        state = play(state, seat, move, dice).state
    return now - MONDAY, replies


@pytest.mark.parametrize("name", TABLES)
def test_the_forecast_is_near_the_median_game(name):
    schedules, strikes, hours = TABLES[name]
    rules, chance = HouseRules(strikes), Random(21)
    earlier = [reply for _ in range(10) for reply in played([NEW_YORK] * 4, HouseRules(), hours * HOUR, chance)[1]]
    forecast = likely_length(rules, TURN, schedules, earlier, MONDAY) / DAY
    days = [played(schedules, rules, hours * HOUR, chance)[0] / DAY for _ in range(GAMES)]
    low, middle, high = quantiles(days, n=10)[::4]
    print(f"\n| {name} | {forecast:.1f} | {middle:.1f} | {low:.1f} to {high:.1f} | {forecast / middle - 1:+.0%} |")
    assert forecast == pytest.approx(middle, rel=0.2)


def test_a_new_server_is_near_the_18_and_22_days_that_six_players_took():
    assert likely_length(HouseRules(), TURN, [NEW_YORK] * 6, [], MONDAY) / DAY == pytest.approx(20, rel=0.25)


def test_replies_that_we_have_seen_displace_the_assumed_ones():
    minute = timedelta(minutes=1)
    assert median(reply_times([], TURN)) / HOUR == pytest.approx(1.5, rel=0.01)
    assert reply_times([minute] * 30, TURN).count(minute) == 30
    assert set(reply_times([minute] * ENOUGH_REPLIES, TURN)) == {minute}


def test_no_reply_outlasts_the_clock():
    assert max(reply_times([DAY] * 10, HOUR)) == HOUR
