"""What each job costs at ten times the usual table, history and league, against the usual."""

import json

from tests.programs.benchmark.stage import Stage, run_module


def measure(share):
    samples = max(round(7 * min(share, 1)), 1)
    with Stage("embedded") as stage:
        usual, tenfold = (_costs(stage.product(MIA_TICK_SECONDS="86400"), times, samples) for times in (1, 10))
    for job, before in usual.items():
        parts = (
            f"{unit} x{tenfold[job][unit] / cost:.1f} ({cost:,.0f} to {tenfold[job][unit]:,.0f})"
            for unit, cost in before.items()
        )
        yield job, ", ".join(parts)


def _costs(product, times, samples):
    product.manage("migrate")
    return json.loads(run_module(product, "jobs", times, samples))
