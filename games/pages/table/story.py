"""The story of a finished game."""

from dataclasses import dataclass
from functools import cached_property

from games.engine.dice import LaterSeed, SeededDice
from games.engine.recap import Recap, Tally, Throw
from games.pages.table.chart import Lane, lane_of
from games.pages.table.shown import SeatView
from games.services.sitting import Sitting


@dataclass(frozen=True)
class Finisher:
    seat: SeatView
    tally: Tally
    lane: Lane


@dataclass(frozen=True)
class Story:
    seats: tuple[SeatView, ...]
    winner: SeatView | None  # None if it was abandoned, or a practice game that lapsed.
    recap: Recap
    seed: str
    seating: str
    later_seeds: tuple[LaterSeed, ...]

    @classmethod
    def of(cls, sitting: Sitting) -> "Story":
        table, seats = sitting.table, tuple(map(SeatView.of, sitting.seats))
        assert table.is_finished, "A story tells every roll, so the game must be over"
        winner = None if table.state.winner is None else seats[table.state.winner]
        recap = Recap.of(table.rules, len(seats), table.history())
        return cls(seats, winner, recap, table.seed, table.seating, table.reseedings)

    @property
    def _dice(self) -> SeededDice:
        return SeededDice(self.seed, self.seating, self.later_seeds)

    @cached_property
    def finishers(self) -> list[Finisher]:
        recap, seats = self.recap, self.seats
        return [Finisher(seats[seat], recap.tally(seat), lane_of(recap, seat)) for seat in recap.finishing_order]

    @cached_property
    def bluffs_through(self) -> list[Throw]:
        """The boldest first."""
        return sorted((each for each in self.recap.bluffs if each.got_through), key=lambda each: -each.stretch)

    @property
    def worst_call_ways(self) -> int | None:
        throw = self.recap.worst_call
        return self.recap.ways_to_be_true(throw) if throw else None

    @cached_property
    def unexplained_rolls(self) -> list[Throw]:
        return self.recap.rolls_not_from(self._dice)

    @property
    def opener_was_drawn(self) -> bool:
        return self.recap.throws[0].seat == self._dice.opener(self.recap.starters)
