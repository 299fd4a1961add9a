"""Dice that anyone can check once the seed is published. docs/website.md gives the formula."""

import hashlib
import hmac
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from games.engine.ranks import Rank


def commitment(seed: str) -> str:
    """The hash that a table publishes before anyone sits down."""
    return hashlib.sha256(seed.encode()).hexdigest()


def seating_of(names: Sequence[str]) -> str:
    """A hash of the final seating, so that the check outlives a change of name or a deleted account."""
    return hashlib.sha256("\n".join(names).encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class LaterSeed:
    """Takes over from a seed that may have become known. Rolls keep their numbers, which count from 0."""

    seed: str
    first_roll: int

    @property
    def seed_hash(self) -> str:
        return commitment(self.seed)


@dataclass(frozen=True, slots=True)
class SeededDice:
    seed: str
    seating: str
    later_seeds: tuple[LaterSeed, ...] = ()  # Oldest first.

    def __call__(self, number: int) -> Rank:
        faces = self._draws(str(number), 6, number)
        return Rank.of(next(faces) + 1, next(faces) + 1)

    def opener(self, seats: int) -> int:
        return next(self._draws("opener", seats, 0))

    def _draws(self, label: str, sides: int, roll: int) -> Iterator[int]:
        seed = next((later.seed for later in reversed(self.later_seeds) if later.first_roll <= roll), self.seed)
        # Bytes past the last whole multiple of `sides` would favour the low faces.
        fair_below = 256 - 256 % sides
        for block in count():
            digest = hmac.digest(seed.encode(), f"{self.seating}:{label}:{block}".encode(), "sha256")
            yield from (byte % sides for byte in digest if byte < fair_below)
