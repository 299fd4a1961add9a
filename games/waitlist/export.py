"""The waitlist as a spreadsheet."""

import csv
from datetime import datetime
from io import StringIO

from games.waitlist.models import Entry

COLUMNS = ("email", "stage", "place", "signed_up_at", "confirmed_at", "invited_at")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def as_csv() -> str:
    places = {pk: place for place, pk in enumerate(Entry.objects.queue().values_list("pk", flat=True), 1)}
    sheet = StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    writer.writerow(COLUMNS)
    for entry in Entry.objects.select_related("contact").order_by("pk").iterator():
        times = entry.signed_up_at, entry.confirmed_at, entry.invited_at
        writer.writerow(map(_cell, (entry.contact.address, entry.stage, places.get(entry.pk), *times)))
    return sheet.getvalue()


def _cell(value: object) -> str:
    """A leading apostrophe makes a spreadsheet take the rest as text."""
    text = value.isoformat(timespec="seconds") if isinstance(value, datetime) else str(value or "")
    return f"'{text}" if text.startswith(FORMULA_STARTS) else text
