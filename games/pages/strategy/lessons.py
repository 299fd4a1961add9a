"""The few figures of a solution that a person can carry to a real table."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile

from games.bots.solution import Solution
from games.bots.strategy import showings
from games.engine.ranks import RANKS, Rank


@dataclass(frozen=True, slots=True)
class Lessons:
    opener_wins: float
    honest_from: Rank  # An opener claims this roll, and every better one, as it is.
    opening_bluffs: float
    lets_pass_to: Rank  # No opening claim up to this one is ever called.
    most_called_opening: float
    always_calls_over: Rank  # Every answer to this claim, or to a higher one, is called.

    @classmethod
    def of(cls, solved: Solution) -> "Lessons":
        claims, calls = solved.strategy.claims, solved.strategy.calls
        return cls(
            opener_wins=solved.values[None],
            honest_from=_lowest_from_which(lambda dice: claims[None][dice].get(dice) == 1),
            opening_bluffs=sum(each.false for each in showings(solved.strategy.rules, claims[None]).values()),
            lets_pass_to=max(takewhile(lambda claim: calls[None][claim] == 0, RANKS)),
            most_called_opening=max(calls[None].values()),
            always_calls_over=_lowest_from_which(lambda previous: min(calls[previous].values()) == 1),
        )


def _lowest_from_which(holds: Callable[[Rank], bool]) -> Rank:
    return min(takewhile(holds, reversed(RANKS)))
