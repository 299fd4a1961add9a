"""`./run benchmark`: prints the figures of docs/performance.md. Everything runs on loopback and ends by itself."""

import argparse
import signal
import subprocess
import sys

from tests.programs.benchmark import (
    announcing,
    cost,
    footprint,
    growth,
    guessing,
    latency,
    matching,
    mix,
    scale,
    thinking,
    throughput,
)
from tests.programs.benchmark.stage import MODES
from tests.support.rig.servers import MissingProgram
from tests.support.serving import ROOT

IN_EACH_MODE = {"throughput": throughput, "mix": mix, "latency": latency, "scale": scale, "announcing": announcing}
ONCE = {
    "growth": growth,
    "footprint": footprint,
    "cost": cost,
    "thinking": thinking,
    "guessing": guessing,
    "matching": matching,
}
PARTS = [*IN_EACH_MODE, *ONCE]

parser = argparse.ArgumentParser(prog="./run benchmark", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"Any of {', '.join(PARTS)}. The default is all.")
parser.add_argument("--mode", choices=MODES, help="The default is both. Scaled out needs PostgreSQL and Redis.")
parser.add_argument("--share", type=float, default=1, help="How much of the usual work to do, from 0.02 to 50.")
parser.add_argument("--short", action="store_const", dest="share", const=0.2, help="A fifth, for a rough look.")
parser.add_argument(
    "--against", metavar="REVISION", help="With latency: compare ROLL to dice with this git revision's."
)
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"No such part: {', '.join(unknown)}")
if not 0.02 <= options.share <= 50:
    parser.error("--share must be from 0.02 to 50.")
if options.against is not None:
    if "latency" not in (options.parts or PARTS):
        parser.error("--against goes with the part latency.")
    check = ["git", "rev-parse", "--verify", "--quiet", "--end-of-options", f"{options.against}^{{commit}}"]
    if subprocess.run(check, cwd=ROOT, capture_output=True).returncode:
        parser.error(f"No such revision: {options.against}")
signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))  # Unwinding ends the servers that it started.
share = options.share


def report(heading, figures):
    print(heading, flush=True)
    for name, figure in figures:
        print(f"  {name}: {figure}", flush=True)


try:
    for part in options.parts or PARTS:
        if part in ONCE:
            report(part, ONCE[part].measure(share))
        for mode in ([options.mode] if options.mode else MODES) if part in IN_EACH_MODE else ():
            if part == "latency" and options.against:
                report(f"{part}, {mode}", latency.compare(mode, share, options.against))
            else:
                report(f"{part}, {mode}", IN_EACH_MODE[part].measure(mode, share))
except MissingProgram as missing:
    sys.exit(f"{missing} Install it, or pass --mode embedded.")
