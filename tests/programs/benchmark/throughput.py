"""Webhooks and whole moves a second, each as a share of the floor measured just before it."""

from contextlib import ExitStack
from statistics import median

from tests.programs.benchmark.posting import webhooks_a_second
from tests.programs.benchmark.stage import Stage
from tests.support.serving import wait_for

ROUNDS = 3


def measure(mode, share):
    with Stage(mode) as stage:
        floor, (product, crowd) = stage.floor(), stage.running_product()
        crowd.sit_down(tables=tables_for(share))
        crowd.play(int(200 * share))
        webhooks, moves = int(1500 * share), int(1000 * share)
        workers = [process for name, process in product.processes.items() if name.startswith("worker")]

        def floor_rate():
            return webhooks_a_second(floor.url, crowd.phones, "ROLL", webhooks)

        def intake_rate(frozen=()):
            answered = crowd.counts["messages"] + webhooks
            with ExitStack() as pause:
                for process in frozen:
                    pause.enter_context(process.frozen())
                rate = webhooks_a_second(product.url, crowd.phones, "BACK", webhooks)
            wait_for(lambda: crowd.counts["messages"] >= answered, "every answer", seconds=300)
            return rate

        measures = {"Webhooks stored and answered, workers paused": lambda: intake_rate(workers)} if workers else {}
        measures["Webhooks stored and answered, while each is handled and replied to"] = intake_rate
        measures["Whole moves"] = lambda: moves / crowd.play(moves)
        floor_rate()
        rounds = [{name: (floor_rate(), rate()) for name, rate in measures.items()} for _ in range(ROUNDS)]
    yield "Floor", f"{median(base for each in rounds for base, _ in each.values()):.0f} a second"
    for name in measures:
        yield name, against_the_floor([each[name] for each in rounds])


def tables_for(share):
    """Sixty, unless there are too few moves to go round."""
    return min(60, max(int(300 * share), 3))


def against_the_floor(pairs):
    """Each pair is the floor's rate, and ours just after it."""
    rate, ratios = median(rate for _, rate in pairs), sorted(rate / base for base, rate in pairs)
    return f"{rate:.0f} a second, {median(ratios):.3f} of the floor ({ratios[0]:.3f} to {ratios[-1]:.3f})"
