"""Writes CSV in which no cell can run as a formula."""

import csv
from collections.abc import Iterable
from datetime import datetime
from io import StringIO

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def csv_lines(rows: Iterable[Iterable[object]]) -> str:
    sheet = StringIO()
    csv.writer(sheet, quoting=csv.QUOTE_ALL).writerows(map(_cell, row) for row in rows)
    return sheet.getvalue()


def _cell(value: object) -> str:
    """A leading apostrophe makes a spreadsheet take the rest as text."""
    if value is None:
        return ""
    text = value.isoformat(timespec="seconds") if isinstance(value, datetime) else str(value)
    return f"'{text}" if text.startswith(FORMULA_STARTS) else text
