"""The chart of strikes. Each seat has a lane of its own, which stays readable where twenty lines would tangle."""

from dataclasses import dataclass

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

    @property
    def outline(self) -> str:
        """As SVG path data."""
        return "M0 100" + "".join(f"H{step.x}V{step.y}" for step in self.steps) + f"H{self.end}"


def lane_of(recap: Recap, seat: int) -> Lane:
    steps: list[Step] = []
    for each in recap.rounds:
        score, x = each.standings[seat], round(100 * each.number / len(recap.rounds), 2)
        if score.strikes > len(steps):
            steps.append(Step(each.number, x, round(100 - (100 - HEADROOM) * score.strikes / recap.rules.strikes)))
        if score.out:
            return Lane(steps, x)
    return Lane(steps, 100)
