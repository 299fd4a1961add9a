"""From ROLL's webhook to the dice reaching the stand-in: on a quiet server, then behind a wave of reminders."""

import subprocess
import time
from statistics import median, quantiles

from tests.programs.benchmark.stage import Stage, run_module
from tests.support.serving import ROOT, wait_for

SLOW_SEND_SECONDS = 0.2
ROLLS_A_SPELL = 5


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


def compare(mode, share, revision):
    """Both run at once, and take turns to be played, so that a slow minute slows both."""
    with Stage(mode) as ours, Stage(mode) as theirs:
        (older := theirs.folder / "older").mkdir()
        archive = subprocess.run(["git", "archive", revision], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
        subprocess.run(["tar", "-x"], cwd=older, input=archive, check=True)
        waits = {ours.running_product()[1]: [], theirs.running_product(root=older)[1]: []}
        for crowd in waits:
            crowd.sit_down(tables=4)
            crowd.play(40)
        for spell in range(max(int(200 * share) // ROLLS_A_SPELL, 1)):
            for crowd in reversed(waits) if spell % 2 else waits:
                waits[crowd] += crowd.play_at_leisure(ROLLS_A_SPELL, seconds=60)
    new, old = waits.values()
    yield "ROLL to dice, this checkout", _summary(new)
    yield f"ROLL to dice, {revision}", _summary(old)
    ratios = _percentile_95(new) / _percentile_95(old), median(new) / median(old)
    yield "Times as long", f"{ratios[0]:.2f} at the 95th percentile, and {ratios[1]:.2f} at the median"


def _percentile_95(waits):
    return quantiles(waits, n=20, method="inclusive")[-1]


def _summary(waits):
    slowest = _percentile_95(waits)
    return f"{slowest * 1000:.0f} ms at the 95th percentile (median {median(waits) * 1000:.0f} ms, {len(waits)} rolls)"
