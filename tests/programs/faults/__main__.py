"""`./run faults`: plays games through faults, audits them, and exits with 1 if a guarantee was broken."""

import shutil
import signal
import sys
import tempfile
import threading
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tests.programs.faults.audit import CHECKS
from tests.programs.faults.plan import FULL, SHORT
from tests.programs.faults.sabotage import SABOTAGES
from tests.programs.faults.trial import MODES, run_trial
from tests.support.rig.servers import MissingProgram

EXAMPLES_SHOWN = 3


def main():
    parser = ArgumentParser(prog="./run faults", description=__doc__)
    parser.add_argument("--mode", choices=MODES, help="Only this one. The default is both.")
    parser.add_argument("--short", action="store_true", help=f"{SHORT.games} hosted games, not {FULL.games}.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sabotage", choices=SABOTAGES, help="Cut this out of a scratch copy. The run should fail.")
    options = parser.parse_args()
    give_up = threading.Event()
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, lambda *_: give_up.set())
    modes = [options.mode] if options.mode else MODES
    try:
        # The short form mostly waits, so its modes go side by side.
        with ThreadPoolExecutor() as pool:
            each = pool.map if options.short and len(modes) > 1 else map
            return 0 if all(list(each(partial(try_mode, options, give_up), modes))) else 1
    except MissingProgram as error:
        return str(error)


def try_mode(options, give_up, mode):
    folder, started = Path(tempfile.mkdtemp(prefix=f"mia-faults-{mode}-")), time.monotonic()
    print(f"{mode}: playing, with logs in {folder}", flush=True)
    evidence = run_trial(mode, SHORT if options.short else FULL, options.seed, folder, options.sabotage, give_up)
    findings = {guarantee: list(check(evidence)) for guarantee, check in CHECKS.items()}
    has_held = not any(findings.values())
    lines = [f"\n{mode}, seed {options.seed}, {time.monotonic() - started:.0f} s"]
    for counts in (evidence.injected, evidence.figures):
        lines += [*(f"{count:8,}  {what}" for what, count in sorted(counts.items())), ""]
    for guarantee, breaches in findings.items():
        lines.append(f"  FAILED  {guarantee} ({len(breaches)})" if breaches else f"    held  {guarantee}")
        lines += [f"            {breach}" for breach in breaches[:EXAMPLES_SHOWN]]
    print("\n".join(lines), flush=True)
    if has_held:
        shutil.rmtree(folder)
    return has_held


sys.exit(main())
