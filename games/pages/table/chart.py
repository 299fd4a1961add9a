"""The chart of strikes. Each seat has a lane of its own, which stays readable where twenty lines would tangle."""

from dataclasses import dataclass

from games.engine.events import SatIn
from games.engine.recap import Recap

HEADROOM = 14  # Percent of a lane's height, for the last strike's mark.


@dataclass(frozen=True)
class Step:
    """A strike, placed in percent of the lane from its top left."""

    round: int
    x: float
    y: float


@dataclass(frozen=True)
class Lane:
    steps: list[Step]
    end: float  # Where the seat went out.
    start: float = 0  # Where a late arrival sat in.

    @property
    def outline(self) -> str:
        """As SVG path data."""
        return f"M{self.start} 100" + "".join(f"H{step.x}V{step.y}" for step in self.steps) + f"H{self.end}"


def lane_of(recap: Recap, seat: int) -> Lane:
    steps: list[Step] = []
    start: float = 0

    def across(rounds: int) -> float:
        return round(100 * rounds / len(recap.rounds), 2)

    def climb_to(strikes: int, number: int, x: float) -> None:
        for strike in range(len(steps) + 1, strikes + 1):
            steps.append(Step(number, x, round(100 - (100 - HEADROOM) * strike / recap.rules.strikes)))

    for each in recap.rounds:
        if seat >= len(each.standings) or each.standings[seat].waiting:
            continue
        for entry in each.entries:
            if isinstance(entry, SatIn) and entry.seat == seat:
                start = across(each.number - 1)
                climb_to(entry.strikes, each.number, start)
        climb_to(each.standings[seat].strikes, each.number, across(each.number))
        if each.standings[seat].out:
            return Lane(steps, across(each.number), start)
    return Lane(steps, 100, start)
