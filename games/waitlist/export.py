"""The waitlist as a spreadsheet. It is read in batches, since behind PgBouncer there is no cursor to read it from."""

import csv
from array import array
from collections.abc import Iterable, Iterator
from datetime import datetime
from io import StringIO

from django.db.models import Max

from games.waitlist.models import Entry

COLUMNS = ("email", "stage", "place", "signed_up_at", "confirmed_at", "invited_at")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")
BATCH = 2000


def csv_pieces() -> Iterator[str]:
    """The heading, then a batch of lines at a time. Whoever signs up meanwhile is left out."""
    newest = Entry.objects.aggregate(newest=Max("pk"))["newest"] or 0
    places = _places(newest)
    yield _lines([COLUMNS])
    rest = entries = Entry.objects.filter(pk__lte=newest).select_related("contact__owner__player").order_by("pk")
    while batch := list(rest[:BATCH]):
        yield _lines(_row(entry, places[entry.pk]) for entry in batch)
        rest = entries.filter(pk__gt=batch[-1].pk)


def _places(newest: int) -> "array[int]":
    """Each entry's place in the queue by its id, or 0, in four bytes each."""
    places, place = array("I", [0]) * (newest + 1), 0
    rest = queue = Entry.objects.queue().filter(pk__lte=newest)
    while batch := list(rest.values_list("confirmed_at", "pk")[:BATCH]):
        for _, pk in batch:
            places[pk] = place = place + 1
        last_time, last_pk = batch[-1]
        rest = queue.filter(confirmed_at__gte=last_time).exclude(confirmed_at=last_time, pk__lte=last_pk)
    return places


def _row(entry: Entry, place: int) -> tuple[object, ...]:
    return entry.contact.address, entry.stage, place, entry.signed_up_at, entry.confirmed_at, entry.invited_at


def _lines(rows: Iterable[Iterable[object]]) -> str:
    sheet = StringIO()
    csv.writer(sheet, quoting=csv.QUOTE_ALL).writerows(map(_cell, row) for row in rows)
    return sheet.getvalue()


def _cell(value: object) -> str:
    """A leading apostrophe makes a spreadsheet take the rest as text."""
    text = value.isoformat(timespec="seconds") if isinstance(value, datetime) else str(value or "")
    return f"'{text}" if text.startswith(FORMULA_STARTS) else text
