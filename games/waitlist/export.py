"""The waitlist as a spreadsheet. It is read in batches, since behind PgBouncer there is no cursor to read it from."""

from array import array
from collections.abc import Iterator

from django.db.models import Max

from games.spreadsheets import csv_lines
from games.waitlist.models import Entry

COLUMNS = ("email", "stage", "place", "signed_up_at", "confirmed_at", "invited_at")
BATCH = 2000


def csv_pieces() -> Iterator[str]:
    """The heading, then a batch of lines at a time. Whoever signs up meanwhile is left out."""
    newest = Entry.objects.aggregate(newest=Max("pk"))["newest"] or 0
    places = _places(newest)
    yield csv_lines([COLUMNS])
    rest = entries = Entry.objects.filter(pk__lte=newest).select_related("contact__owner__player").order_by("pk")
    while batch := list(rest[:BATCH]):
        yield csv_lines(_row(entry, places[entry.pk]) for entry in batch)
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
    return entry.contact.address, entry.stage, place or None, entry.signed_up_at, entry.confirmed_at, entry.invited_at
