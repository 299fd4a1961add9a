"""How a table of a provider's signals is read.

A signal is a few fields of what the provider said, the most general first. A row gives the leading ones, joined by
` > `, with `*` for any text and no regard to case. The first row that fits is taken.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import chain, repeat
from typing import Any

THEN = " > "


def find_row(rows: Iterable[str], signal: Sequence[str]) -> str | None:
    return next((row for row in rows if _fits(row, signal)), None)


def read_signal(payload: object, fields: Iterable[str]) -> list[str]:
    """A field is a dotted path into the payload, or several with `|` between them. One that is absent reads as ""."""
    return [next(filter(None, (_at(payload, path) for path in field.split("|"))), "") for field in fields]


def _fits(row: str, signal: Sequence[str]) -> bool:
    return all(map(fnmatchcase, map(str.lower, chain(signal, repeat(""))), row.lower().split(THEN)))


def _at(payload: Any, path: str) -> str:
    with suppress(LookupError, TypeError):
        for step in path.split("."):
            payload = payload[int(step) if step.isdigit() else step]
        return "" if payload is None else str(payload)
    return ""
