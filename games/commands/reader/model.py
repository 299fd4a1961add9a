"""A linear model in plain Python, and the file that holds its weights."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import hypot
from pathlib import Path
from typing import Self

LANGUAGES = Path(__file__).parent.parent / "languages"
SCALE = 100  # Weights are whole hundredths.
BIAS = "bias"  # The row that counts for every message.

Features = Mapping[str, float]  # Each with its size, which is the same in every message, and is part of its weights.


@dataclass(frozen=True)
class Model:
    labels: tuple[str, ...]
    rows: Mapping[str, Sequence[int]]  # For each feature, its weight for each label.

    def scores(self, features: Features) -> dict[str, float]:
        bias = self.rows[BIAS]
        known = [row for feature in features if (row := self.rows.get(feature))] or [[0] * len(bias)]
        share = share_of(features)
        totals = map(sum, zip(*known, strict=True))
        return {
            label: (base + total * share) / SCALE for label, base, total in zip(self.labels, bias, totals, strict=True)
        }

    def lines(self) -> Iterator[str]:
        """The labels, then a line for each feature: a tab, and `label's number:weight` for each that is not zero."""
        yield " ".join(self.labels)
        for feature, row in sorted(self.rows.items()):
            yield f"{feature}\t" + " ".join(f"{number}:{weight}" for number, weight in enumerate(row) if weight)

    @classmethod
    def load(cls, path: Path) -> Self:
        with path.open(encoding="utf-8") as lines:
            labels = tuple(next(lines).split())
            zeros = array("h", [0] * len(labels))
            rows = {}
            for line in lines:
                feature, _, weights = line.partition("\t")
                rows[feature] = row = zeros[:]
                for pair in weights.split():
                    number, _, weight = pair.partition(":")
                    row[int(number)] = int(weight)
        return cls(labels, rows)


@dataclass(frozen=True)
class Models:
    meaning: Model  # Scores each label of the examples.
    claimed: Model  # Has the one label YES, and scores a mention of a rank by how like a claim it is.


def share_of(features: Features) -> float:
    """Scales a message's features, so that a long message weighs no more than a short one."""
    return 1 / hypot(*features.values())


def weights_path(language: str, model: str) -> Path:
    return LANGUAGES / language / "weights" / f"{model}.tsv"


@cache
def shipped(language: str) -> Models:
    return Models(Model.load(weights_path(language, "meaning")), Model.load(weights_path(language, "claimed")))


@cache
def trained_languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in LANGUAGES.glob("*/weights")))
