"""The learned reader's time and memory. The grammar, which finds its ranks, is loaded beforehand."""

import time
import tracemalloc
from statistics import median, quantiles

from games.commands.intents import Turn
from games.commands.ranks import find_ranks
from games.commands.reader import propose
from games.commands.reader.examples import read_examples
from games.commands.reader.features import LONGEST_TEXT
from games.commands.reader.model import LANGUAGES, shipped
from games.engine.state import Step

TURN = Turn(Step.DECIDE, names=("Ann", "Bo"))


def measure(share):
    find_ranks("65")
    shipped.cache_clear()
    yield "Loading the weights, at the first guess", f"{_milliseconds('roll'):.0f} ms"
    shipped.cache_clear()
    tracemalloc.start()
    shipped("en")
    yield "Memory of the weights", f"{tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB"
    tracemalloc.stop()

    examples = read_examples(LANGUAGES / "en" / "examples", "en")[:: round(1 / share)]
    times = [min(_milliseconds(example.text) for _ in range(3)) for example in examples]
    yield f"A guess, over {len(times):,} examples", f"{median(times):.2f} ms (p99 {quantiles(times, n=100)[-1]:.2f} ms)"
    worst = "say 65 or " * LONGEST_TEXT
    yield "A guess at a long text full of ranks", f"{median(_milliseconds(worst) for _ in range(11)):.1f} ms"


def _milliseconds(text):
    began = time.perf_counter()
    propose(text, TURN)
    return (time.perf_counter() - began) * 1000
