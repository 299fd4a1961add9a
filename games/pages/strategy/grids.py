"""A strategy's two tables, laid out for drawing."""

from dataclasses import dataclass
from math import sqrt

from games.bots.strategy import STANDINGS, Strategy
from games.engine.ranks import RANKS, Rank

SMALLEST_MARK = 0.18  # Of a cell's width, so that what is rare does not look like what never happens.


@dataclass(frozen=True, slots=True)
class Cell:
    chance: float
    is_bluff: bool = False

    @property
    def size(self) -> float:
        """A mark's area is its chance."""
        return round(max(sqrt(self.chance), SMALLEST_MARK), 3)


@dataclass(frozen=True, slots=True)
class Row:
    rank: Rank | None
    cells: list[Cell | None]  # None where the rules allow no such claim.


def when_to_call(strategy: Strategy) -> list[Row]:
    """A row for each previous claim, and a column for each rank."""
    rows = ((previous, strategy.calls[previous]) for previous in STANDINGS)
    return [Row(previous, [Cell(calls[each]) if each in calls else None for each in RANKS]) for previous, calls in rows]


def what_to_claim(strategy: Strategy, standing: Rank | None) -> list[Row]:
    """A row for each roll, and a column for each legal claim."""
    rules, legal = strategy.rules, strategy.rules.legal_claims(standing)

    def cell(dice: Rank, claim: Rank) -> Cell:
        return Cell(strategy.claims[standing][dice].get(claim, 0.0), is_bluff=not rules.stands(claim, dice))

    return [Row(dice, [cell(dice, claim) for claim in legal]) for dice in RANKS]
