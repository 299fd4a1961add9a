"""`./run simulate`: plays seeded games between people who are slow to reply, and prints how long they took."""

import argparse
import sys
from datetime import timedelta
from math import ceil

from games.engine.rules import MAX_SEATS, MAX_STRIKES, MIN_SEATS, MIN_STRIKES
from tests.programs.simulation import pool
from tests.programs.simulation.game import play
from tests.programs.simulation.habits import ZONES, Scenario

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
ALLOWED_OVERRUN, SHARE_REQUIRED = 2 * DAY, 0.95

if sys.argv[1:2] == ["pool"]:
    sys.exit(pool.main(sys.argv[2:]))

usual = Scenario()
parser = argparse.ArgumentParser(prog="./run simulate", description=__doc__, epilog=pool.__doc__)
parser.add_argument("--games", type=int, default=200)
parser.add_argument("--seed", type=int, default=0, help="The first game's. The others follow on.")
parser.add_argument("--players", type=int, default=usual.players, choices=range(MIN_SEATS, MAX_SEATS + 1))
parser.add_argument("--strikes", type=int, default=usual.strikes, choices=range(MIN_STRIKES, MAX_STRIKES + 1))
parser.add_argument("--ends", type=float, default=usual.ends / DAY, metavar="DAYS", help="0 for no closing time.")
parser.add_argument("--turn", type=float, default=usual.turn / HOUR, metavar="HOURS")
parser.add_argument("--reply", type=float, default=usual.median_reply / HOUR, metavar="HOURS", help="The median.")
parser.add_argument("--zones", type=int, default=usual.zones, choices=range(1, len(ZONES) + 1))
parser.add_argument("--dropouts", type=int, default=usual.dropouts)
options = parser.parse_args()
if min(options.games, options.turn, options.reply) <= 0 or options.ends < 0:
    parser.error("--games, --turn and --reply must be above 0, and --ends cannot be below it.")
if not 0 <= options.dropouts <= options.players:
    parser.error("--dropouts runs from 0 to the number of players.")


def spread(values, unit):
    ordered = sorted(values)
    median, most, longest = (ordered[ceil(share * len(ordered)) - 1] / unit for share in (0.5, 0.95, 1))
    return f"median {median:.1f}, 95th percentile {most:.1f}, most {longest:.1f}"


scenario = Scenario(
    players=options.players,
    strikes=options.strikes,
    ends=options.ends * DAY or None,
    turn=options.turn * HOUR,
    median_reply=options.reply * HOUR,
    zones=options.zones,
    dropouts=options.dropouts,
)
games = [play(scenario, options.seed + number) for number in range(options.games)]
results = sum(game.winner is not None for game in games)
print(f"Games with a result: {results} of {len(games)}")
print(f"Length in days: {spread((game.length for game in games), DAY)}")
print(f"Turns: {spread((game.turns for game in games), 1)}")
in_time = len(games)
if scenario.ends:
    overruns = [max(game.length - scenario.ends, timedelta()) for game in games]
    in_time = sum(overrun <= ALLOWED_OVERRUN for overrun in overruns)
    print(f"Hours past the closing time: {spread(overruns, HOUR)}")
    print(f"Within {ALLOWED_OVERRUN.days} days of the closing time: {in_time} of {len(games)}")
    print(f"Played out by bots at the cutoff: {sum(game.was_cut_off for game in games)}")
sys.exit(results < len(games) or in_time < SHARE_REQUIRED * len(games))
