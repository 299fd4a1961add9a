"""The 21 ways two dice can fall, and their order."""

from dataclasses import dataclass
from functools import total_ordering

FACES = range(1, 7)


@total_ordering
@dataclass(frozen=True, slots=True)
class Rank:
    high: int
    low: int

    def __post_init__(self) -> None:
        if not 1 <= self.low <= self.high <= 6:
            raise ValueError(f"{self.high}-{self.low} is not two dice, the higher first")

    @classmethod
    def of(cls, one: int, other: int) -> "Rank":
        return cls(max(one, other), min(one, other))

    @classmethod
    def parse(cls, text: str) -> "Rank":
        """The inverse of `str`."""
        high, low = text.split("-")
        return cls(int(high), int(low))

    @property
    def is_mia(self) -> bool:
        return (self.high, self.low) == (2, 1)

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    @property
    def digits(self) -> str:
        """What a player types to claim it."""
        return f"{self.high}{self.low}"

    @property
    def ways(self) -> int:
        """How many of the 36 throws give this rank."""
        return 1 if self.is_double else 2

    def __lt__(self, other: "Rank") -> bool:
        return self._strength < other._strength

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    @property
    def _strength(self) -> tuple[bool, bool, int, int]:
        return self.is_mia, self.is_double, self.high, self.low


MIA = Rank(2, 1)
RANKS: tuple[Rank, ...] = tuple(sorted({Rank.of(one, other) for one in FACES for other in FACES}))
