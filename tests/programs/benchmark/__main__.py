"""`./run benchmark`: prints the figures of docs/performance.md. Everything runs on loopback and ends by itself."""

import argparse
import signal
import sys

from tests.programs.benchmark import (
    announcing,
    cost,
    footprint,
    guessing,
    latency,
    matching,
    scale,
    thinking,
    throughput,
)
from tests.programs.benchmark.stage import MODES
from tests.support.rig.servers import MissingProgram

IN_EACH_MODE = {"throughput": throughput, "latency": latency, "scale": scale, "announcing": announcing}
ONCE = {"footprint": footprint, "cost": cost, "thinking": thinking, "guessing": guessing, "matching": matching}
PARTS = [*IN_EACH_MODE, *ONCE]

parser = argparse.ArgumentParser(prog="./run benchmark", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"Any of {', '.join(PARTS)}. The default is all.")
parser.add_argument("--mode", choices=MODES, help="The default is both. Scaled out needs PostgreSQL and Redis.")
parser.add_argument("--short", action="store_true", help="A fifth of the work, for a rough look.")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"No such part: {', '.join(unknown)}")
signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))  # Unwinding ends the servers that it started.
share = 0.2 if options.short else 1


def report(heading, figures):
    print(heading, flush=True)
    for name, figure in figures:
        print(f"  {name}: {figure}", flush=True)


try:
    for part in options.parts or PARTS:
        if part in ONCE:
            report(part, ONCE[part].measure(share))
        for mode in ([options.mode] if options.mode else MODES) if part in IN_EACH_MODE else ():
            report(f"{part}, {mode}", IN_EACH_MODE[part].measure(mode, share))
except MissingProgram as missing:
    sys.exit(f"{missing} Install it, or pass --mode embedded.")
