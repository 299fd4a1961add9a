"""The season as a race: points so far, round by round. Only the leaders and the viewer are drawn, to stay readable."""

from dataclasses import dataclass
from itertools import accumulate
from math import ceil

LEADERS_DRAWN = 5
GRID_STEPS = 4


@dataclass(frozen=True)
class Mark:
    """Placed in percent of the chart from its top left. They are text, which no language gives a decimal comma."""

    x: str
    y: str
    label: float


@dataclass(frozen=True)
class Trail:
    name: str
    is_you: bool
    marks: list[Mark]

    @property
    def outline(self) -> str:
        """As SVG path data."""
        return "M0 100" + "".join(f"L{mark.x} {mark.y}" for mark in self.marks)


@dataclass(frozen=True)
class Chart:
    trails: list[Trail]
    rounds: list[Mark]
    grid: list[Mark]


def chart_of(runners: list[tuple[str, bool, list[int]]], rounds: int) -> Chart | None:
    """Each runner is a name, whether it is the viewer's, and the points of each round so far. The leader is first."""
    drawn = [runner for index, runner in enumerate(runners) if index < LEADERS_DRAWN or runner[1]]
    step = ceil(max((sum(points) for _, _, points in drawn), default=0) / GRID_STEPS)
    if not step:
        return None

    def mark(number: int, total: float, label: float) -> Mark:
        return Mark(f"{100 * number / rounds:.1f}", f"{100 - 100 * total / (step * GRID_STEPS):.1f}", label)

    return Chart(
        trails=[
            Trail(name, is_you, [mark(number, total, total) for number, total in enumerate(accumulate(points), 1)])
            for name, is_you, points in drawn
        ],
        rounds=[mark(number, 0, number) for number in range(rounds, 0, -ceil(rounds / 10))],
        grid=[mark(0, total, total) for total in range(0, step * GRID_STEPS + 1, step)],
    )
