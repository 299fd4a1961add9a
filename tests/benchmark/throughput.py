"""Webhooks and whole moves a second, each as a share of the floor measured just before it."""

from statistics import median

from tests.benchmark.posting import webhooks_a_second
from tests.benchmark.stage import Stage
from tests.serving import wait_for

ROUNDS = 3


def measure(mode, share):
    with Stage(mode) as stage:
        floor, (product, crowd) = stage.floor(), stage.running_product()
        crowd.sit_down(tables=60)
        crowd.play(200)
        webhooks, moves = int(1500 * share), int(1000 * share)

        def floor_rate():
            return webhooks_a_second(floor.url, crowd.phones, "ROLL", webhooks)

        def intake_rate():
            answered = crowd.counts["messages"] + webhooks
            rate = webhooks_a_second(product.url, crowd.phones, "BACK", webhooks)
            wait_for(lambda: crowd.counts["messages"] >= answered, "every answer", seconds=300)
            return rate

        floor_rate()
        rounds = [(floor_rate(), intake_rate(), floor_rate(), moves / crowd.play(moves)) for _ in range(ROUNDS)]
    yield "Floor, a second", f"{median(rate for each in rounds for rate in each[::2]):.0f}"
    for name, index in (("Webhooks stored and answered", 1), ("Whole moves", 3)):
        ratios = sorted(each[index] / each[index - 1] for each in rounds)
        rate = median(each[index] for each in rounds)
        yield (
            f"{name}, a second",
            f"{rate:.0f}, or {median(ratios):.3f} of the floor ({ratios[0]:.3f} to {ratios[-1]:.3f})",
        )
