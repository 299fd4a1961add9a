"""An announcement to 100,000 runs in flat memory and keeps ROLL's answer under a second.

All 100,000 are on the list and in the audience, but the run ends once the first 8,000 copies are sent, which takes a
few minutes. `BENCHMARK_COPIES=100000` sends them all, in half an hour or more.
"""

import os
import time
from collections import Counter

from tests.programs.benchmark.footprint import _megabytes
from tests.programs.benchmark.latency import _summary
from tests.programs.benchmark.stage import Stage, run_module
from tests.support.serving import wait_for

AUDIENCE = 100_000
COPIES = 8000
MEMORY_SAMPLES = 5
PATIENCE_SECONDS = 120


def measure(mode, share):
    audience = int(AUDIENCE * share)
    wanted = min(int(os.environ.get("BENCHMARK_COPIES") or COPIES * share), audience)
    with Stage(mode) as stage:
        product, crowd = stage.running_product(**stage.stand_in.environment("postmark"))
        copies = Counter()
        stage.stand_in.keep = lambda sent: copies.update([sent.to]) if "@" in sent.to else crowd.append(sent)
        crowd.sit_down(tables=4)
        crowd.play(40)
        run_module(product, "listing", audience)
        (text := stage.folder / "launch.txt").write_text("The doors are open, and the dice are warm.\n\n" * 20)
        product.manage("announce", str(text), "--subject", "We are open", "--to", "waiting", "--send")
        wait_for(lambda: copies, "the first copy", PATIENCE_SECONDS)

        began, waits, sizes = time.monotonic(), [], []
        for sample in range(1, MEMORY_SAMPLES + 1):
            waits += _play_until(crowd, copies, wanted * sample // MEMORY_SAMPLES)
            sizes.append(f"{sum(map(_megabytes, _senders(product))):.0f}")
        seconds, sent = time.monotonic() - began, dict(copies)

    twice = sum(count > 1 for count in sent.values())
    yield (
        f"Sent, of an announcement to {audience:,}",
        f"{len(sent):,} at {len(sent) / seconds:.0f} a second, {twice} twice",
    )
    yield "Memory of the senders after each fifth of those", f"{', '.join(sizes)} MB"
    yield "ROLL to dice meanwhile", f"{_summary(waits)}, and {max(waits) * 1000:.0f} ms at the slowest"


def _play_until(crowd, copies, count):
    """At least one roll, however quickly the copies go."""
    waits, last_count, last_change = [], 0, time.monotonic()
    while len(copies) < count or not waits:
        waits += crowd.play_at_leisure(rolls=1, seconds=10)
        if len(copies) > last_count:
            last_count, last_change = len(copies), time.monotonic()
        assert time.monotonic() - last_change < PATIENCE_SECONDS, f"The announcement stalled at {last_count:,}."
    return waits


def _senders(product):
    return [process.popen.pid for name, process in product.processes.items() if name.startswith(("serve", "worker"))]
