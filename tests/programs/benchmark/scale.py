"""A move and an idle sweep with a million stored games, against the same with a thousand."""

import json
from statistics import median

from tests.programs.benchmark.crowd import Crowd
from tests.programs.benchmark.stage import Stage, run_module

ROUNDS = 5


def measure(mode, share):
    sizes = (1000, max(int(1_000_000 * share**2), 1000))
    with Stage(mode) as stage:
        # A day-long tick, so that the minutes between runs are no gap in the heartbeat.
        products = [stage.product(MIA_TICK_SECONDS="86400") for _ in sizes]
        for product, games in zip(products, sizes, strict=True):
            with product, Crowd(product.url, stage.stand_in) as crowd:
                crowd.sit_down(tables=10)
            run_module(product, "cloning", games, games // 10)
        rounds = [[json.loads(run_module(product, "stopwatch")) for product in products] for _ in range(ROUNDS)]
    for name in rounds[0][0]:
        small, large = (median(each[index][name] for each in rounds) for index in (0, 1))
        figure = f"{large / small:.2f} times as long ({large * 1000:.1f} ms against {small * 1000:.1f} ms)"
        yield f"{name}, with {sizes[1]:,} games against 1,000", figure
