"""The embedded server's start, memory and idle processor time, as Linux reports them."""

import os
import re
import time
from pathlib import Path
from statistics import median

from tests.programs.benchmark.stage import Stage
from tests.support.serving import wait_for

STARTS = 5
IDLE_SECONDS = 45  # Three whole ticks.


def measure(share):
    with Stage("embedded") as stage:
        product, crowd = stage.running_product()
        server = product.processes["serve"]
        server.command = ["./run", "serve", "--port", str(product.port)]
        yield "Ready after a warm ./run", f"{median(_restart(product, server) for _ in range(STARTS)):.1f} s"

        crowd.sit_down(tables=40)
        sizes, moves = [], int(10_000 * share)
        for _ in range(5):
            crowd.play(moves // 5)
            sizes.append(f"{_megabytes(server.popen.pid):.0f}")
        yield f"Memory after each fifth of {moves:,} moves", f"{', '.join(sizes)} MB"

        before = _processor_seconds(server.popen.pid)
        time.sleep(IDLE_SECONDS)
        yield "Processor when idle", f"{(_processor_seconds(server.popen.pid) - before) / IDLE_SECONDS:.1%} of a core"


def _restart(product, server):
    server.kill()
    began = time.monotonic()
    server.start()
    wait_for(product.is_up, "/healthz")
    return time.monotonic() - began


def _megabytes(pid):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024 / 1e6


def _processor_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
