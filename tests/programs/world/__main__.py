"""`./run world`: plays seeded worlds of people, providers and faults, and exits with 1 if an audit fails."""

import gc
import multiprocessing
import os
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from functools import partial

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from celery import current_app  # noqa: E402
from django.conf import settings  # noqa: E402
from django.db import connection  # noqa: E402

from tests.programs.world.audit import AUDITS  # noqa: E402
from tests.programs.world.cuts import CUTS  # noqa: E402
from tests.programs.world.world import play  # noqa: E402

EXAMPLES_SHOWN = 2


def main():
    parser = ArgumentParser(prog="./run world", description=__doc__)
    parser.add_argument("--moves", type=int, default=2000, help="At least so many, in all.")
    parser.add_argument("--seed", type=int, default=1, help="Of the first world. Each further one has the next.")
    parser.add_argument("--each", type=int, default=2000, help="Moves in one world, before it winds down.")
    parser.add_argument("--jobs", type=int, default=1, help="Worlds at once.")
    parser.add_argument("--cut", choices=CUTS, help="Cut out this safeguard. The run should fail.")
    parser.add_argument("--trace", action="store_true", help="Print every message, press and event.")
    options = parser.parse_args()
    if min(options.moves, options.each, options.jobs) < 1:
        parser.error("--moves, --each and --jobs must be at least 1")
    each = min(options.each, options.moves)
    seeds = range(options.seed, options.seed - (-options.moves // each))
    one = partial(timed, moves=each, blank=blank_database(), cut=options.cut, trace=options.trace)
    gc.freeze()
    gc.set_threshold(50_000)
    if options.jobs == 1:
        return report(map(one, seeds), each, options)
    with multiprocessing.get_context("fork").Pool(options.jobs) as pool:
        return report(pool.imap(one, seeds), each, options)


def blank_database():
    settings.DATABASES["default"]["TEST"]["MIGRATE"] = False
    settings.DATABASES["default"]["OPTIONS"]["cached_statements"] = 2000
    connection.creation.create_test_db(verbosity=0, serialize=False)
    current_app.loader.import_default_modules()
    return connection.connection.serialize()


def timed(seed, **how):
    started = time.process_time()
    return play(seed, **how), time.process_time() - started


def report(outcomes, each, options):
    totals, failures, seconds, moves = Counter(), Counter(), 0, 0
    for outcome, spent in outcomes:
        totals, seconds = totals + outcome.figures + Counter(worlds=1), seconds + spent
        moves = totals["moves by people"] + totals["moves by bots"]
        print(
            f"seed {outcome.seed} {'FAILED' if outcome.breaches else 'held'}, digest {outcome.digest}. So far: "
            f"{totals['moves by people']:,} moves by people, {totals['moves by bots']:,} by bots, "
            f"{moves / seconds:.0f} a second of processor time"
        )
        for audit in dict.fromkeys(name for name, _ in outcome.breaches):
            findings = [finding for name, finding in outcome.breaches if name == audit]
            failures[audit] += 1
            print(f"  {audit} ({len(findings)})", *findings[:EXAMPLES_SHOWN], sep="\n    ")
        if outcome.breaches:
            cut = f" --cut {options.cut}" if options.cut else ""
            print(f"  To repeat it: ./run world --seed {outcome.seed} --moves {each} --each {each}{cut} --trace")
        sys.stdout.flush()
        if moves >= options.moves or (options.cut and CUTS[options.cut].audit.name in failures):
            break
    print("", *(f"{count:10,}  {what}" for what, count in sorted(totals.items())), "", sep="\n")
    for audit in AUDITS:
        failed = failures[audit.name]
        print(f"    FAILED  {audit.name} (worlds: {failed})" if failed else f"      held  {audit.name}")
    return 1 if failures else 0


sys.exit(main())
