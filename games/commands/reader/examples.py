"""The labelled messages that the reader learns from."""

import re
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from games.commands.intents import Intent
from games.commands.reader.features import Masked, Mention, mask

NONE = "NONE"  # Nothing to do with the game.


class MoveLabel(StrEnum):
    ROLL = "ROLL"
    ROLLCLAIM = "ROLLCLAIM"  # A whole turn.
    CALL = "CALL"
    CLAIM = "CLAIM"
    TRUTH = "TRUTH"
    LOWEST = "LOWEST"


_LABELS = frozenset({NONE, *MoveLabel, *Intent.__members__} - {Intent.MOVE.name})
_BRACKETS = re.compile(r"\[([^][]*)\]")


@dataclass(frozen=True)
class Example:
    label: str
    text: str
    masked: Masked
    claimed: Mention | None

    @property
    def is_move(self) -> bool:
        return self.label in (*MoveLabel, Intent.RESIGN.name)


class BadExampleError(ValueError):
    pass


def read_examples(folder: Path, language: str) -> list[Example]:
    """Every line of every .tsv file, with the names in names.txt taken for the other players'."""
    names = (folder / "names.txt").read_text("utf-8-sig").split()
    examples = []
    for path in sorted(folder.glob("*.tsv")):
        for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
            try:
                if line.strip() and not line.startswith("#"):
                    examples.append(_example(line, names, language))
            except BadExampleError as error:
                raise BadExampleError(f"{path}, line {number}: {error}") from None
    return examples


def _example(line: str, names: list[str], language: str) -> Example:
    label, _, text = line.replace(r"\n", "\n").partition("\t")
    if label not in _LABELS or not text.strip():
        raise BadExampleError(f"write a label, a tab and the text. The labels are {', '.join(sorted(_LABELS))}.")
    if label not in (MoveLabel.CLAIM, MoveLabel.ROLLCLAIM):
        return Example(label, text, mask(text, names, language), None)
    if not (marked := _BRACKETS.search(text)):
        raise BadExampleError("put square brackets around the rank that is claimed.")
    text = _BRACKETS.sub(r"\1", text, count=1)
    masked = mask(text, names, language)
    # A spelling that is no known rank leaves no mention, and the example still shows what a claim sounds like.
    inside = (mention for mention in masked.mentions if marked.start() - 2 <= mention.start < marked.end() - 2)
    return Example(label, text, masked, next(inside, None))
