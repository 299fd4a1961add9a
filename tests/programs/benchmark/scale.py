"""A move and an idle sweep with 20,000 stored games of real size, against the same with a hundred."""

import json
from statistics import median

from tests.programs.benchmark.crowd import Crowd
from tests.programs.benchmark.stage import Stage, run_module

ROUNDS = 3
FEW, MANY = 100, 20_000


def measure(mode, share):
    sizes = FEW, max(int(MANY * share), FEW)
    with Stage(mode) as stage:
        # A day-long tick, so that the minutes between runs are no gap in the heartbeat.
        products = [stage.product(MIA_TICK_SECONDS="86400") for _ in sizes]
        for product, games in zip(products, sizes, strict=True):
            with product, Crowd(product.url, stage.stand_in) as crowd:
                crowd.plays_again = False
                crowd.sit_down(tables=1, options="")
                crowd.play(moves=10**9)
                crowd.moves_left = 0
                crowd.sit_down(tables=10)
            events, messages = map(int, run_module(product, "cloning", games, games // 10).split())
        rounds = [[json.loads(run_module(product, "stopwatch")) for product in products] for _ in range(ROUNDS)]
    finished = games - games // 10
    yield (
        "Stored",
        f"{games // 10:,} running games, and {finished:,} finished with {events} events and {messages} messages each "
        f"({finished * (events + messages):,} such rows)",
    )
    for name in rounds[0][0]:
        small, large = (median(each[index][name] for each in rounds) for index in (0, 1))
        figure = f"{large / small:.2f} times as long ({large * 1000:.1f} ms against {small * 1000:.1f} ms)"
        yield f"{name}, with {games:,} games against {FEW}", figure
