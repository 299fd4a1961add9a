"""One pass of the matcher over a crowded pool: the plan alone, and then with the pool read from SQLite."""

import json
import time
from dataclasses import replace
from random import Random

from games.matchmaking.pairing import HOUR, plan
from tests.programs.benchmark.stage import Stage, run_module
from tests.programs.simulation.habits import FIRST_START
from tests.programs.simulation.pool import PATIENCE, SCHEDULES, stranger


def measure(share):
    sizes = round(10_000 * share), round(100_000 * share)
    few, many = (min(_seconds(crowd) for _ in range(3)) for crowd in map(_crowd, sizes))
    yield f"A pass over {sizes[0]:,} seekers", f"{few:.2f} s"
    yield f"A pass over {sizes[1]:,} seekers", f"{many:.2f} s ({many / few:.1f} times as long)"
    with Stage("embedded") as stage:
        few, many = json.loads(run_module(stage.product(), "queueing", *sizes))
    for what, unit, scale in (("Loading and planning", "s", 1), ("Checking one table again", "ms", 1000)):
        yield f"{what}, {sizes[0]:,} seekers", f"{few[what] * scale:.2f} {unit}"
        ratio = many[what] / few[what]
        yield f"{what}, {sizes[1]:,} seekers", f"{many[what] * scale:.2f} {unit} ({ratio:.1f} times as long)"


def _crowd(size):
    """Half came over an hour ago, and each avoids someone."""
    chance = Random(0)
    return [
        replace(
            stranger(number, FIRST_START - chance.random() * 2 * HOUR, chance.choice(SCHEDULES), chance),
            avoids=frozenset({chance.randrange(size)}),
        )
        for number in range(size)
    ]


def _seconds(crowd):
    began = time.process_time()
    plan(crowd, FIRST_START, PATIENCE)
    return time.process_time() - began
