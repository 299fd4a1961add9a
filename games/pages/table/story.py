"""The story of a finished game."""

from dataclasses import dataclass
from functools import cached_property

from games.engine.recap import Recap, Tally, Throw
from games.models import Seat
from games.pages.table.chart import Lane, lane_of
from games.services.sitting import Sitting


@dataclass(frozen=True)
class Finisher:
    seat: Seat
    tally: Tally
    lane: Lane


@dataclass(frozen=True)
class Story:
    sitting: Sitting

    def __post_init__(self) -> None:
        assert self.sitting.table.is_finished, "A story tells every roll"

    @cached_property
    def recap(self) -> Recap:
        table = self.sitting.table
        return Recap.of(table.rules, len(self.sitting.seats), table.history())

    @property
    def winner(self) -> Seat | None:
        """None of a practice game that lapsed."""
        position = self.sitting.table.state.winner
        return None if position is None else self.sitting.seats[position]

    @cached_property
    def finishers(self) -> list[Finisher]:
        recap, seats = self.recap, self.sitting.seats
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
        return self.recap.rolls_not_from(self.sitting.table.dice)

    @property
    def opener_was_drawn(self) -> bool:
        return self.recap.throws[0].seat == self.sitting.table.dice.opener(len(self.sitting.seats))
