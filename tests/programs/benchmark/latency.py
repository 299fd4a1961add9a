"""From ROLL's webhook to the dice reaching the stand-in: on a quiet server, then behind a wave of reminders."""

import time
from statistics import median, quantiles

from tests.programs.benchmark.stage import Stage, run_module
from tests.support.serving import wait_for

SLOW_SEND_SECONDS = 0.2


def measure(mode, share):
    with Stage(mode) as stage:
        product, crowd = stage.running_product()
        crowd.sit_down(tables=4)
        crowd.play(40)
        yield "ROLL to dice, lightly loaded", _summary(crowd.play_at_leisure(int(100 * share), seconds=60))

        reminders, before = int(10_000 * share), crowd.counts["messages"]
        stage.stand_in.trouble = lambda: time.sleep(SLOW_SEND_SECONDS)
        run_module(product, "cloning", reminders, reminders, "--reminders-due")
        wait_for(lambda: crowd.counts["messages"] > before + 5, "the first reminders", seconds=60)
        waits = crowd.play_at_leisure(int(100 * share), seconds=60 * share)
        yield f"The same, behind {reminders:,} reminders at 200 ms a send", _summary(waits)


def _summary(waits):
    slowest = quantiles(waits, n=20, method="inclusive")[-1]
    return f"{slowest * 1000:.0f} ms at the 95th percentile (median {median(waits) * 1000:.0f} ms, {len(waits)} rolls)"
