import csv
from datetime import timedelta

import pytest
from django.db import connection

from games.waitlist import export
from games.waitlist.models import Entry
from notifications import timeline
from notifications.models import Contact


@pytest.fixture
def entries(db, monkeypatch):
    """Confirmed out of order, with ties that cross the edge of a batch."""
    monkeypatch.setattr(export, "BATCH", 2)
    return [sign_up(number, minutes) for number, minutes in enumerate([5, 1, None, 1, 1, 0, 5])]


def sign_up(number, confirmed_after):
    start = timeline.now().replace(year=2020, month=1, day=1, hour=0, minute=0, second=0, microsecond=0)
    contact = Contact.objects.create(channel="email", address=f"p{number}@example.org")
    confirmed = None if confirmed_after is None else start + timedelta(minutes=confirmed_after)
    return Entry.objects.create(contact=contact, signed_up_at=start, link_sent_at=start, confirmed_at=confirmed)


def test_batches_give_each_entry_once_with_its_place(entries):
    rows = list(csv.DictReader("".join(export.csv_pieces()).splitlines()))
    assert [row["email"] for row in rows] == [entry.contact.address for entry in entries]
    assert [row["place"] for row in rows] == ["5", "2", "", "3", "4", "1", "6"]


def test_a_batch_is_read_when_it_is_wanted_and_a_latecomer_is_left_out(entries, django_assert_num_queries):
    pieces = export.csv_pieces()
    next(pieces)
    sign_up(99, 9)
    with django_assert_num_queries(1):
        assert next(pieces).count("\n") == 2
    assert [piece.count("\n") for piece in pieces] == [2, 2, 1]


@pytest.mark.skipif(connection.vendor != "postgresql", reason="Only PostgreSQL has server-side cursors.")
def test_no_query_leaves_a_cursor_on_the_server(entries):
    rows = Entry.objects.iterator(chunk_size=1)
    next(rows)
    with connection.cursor() as cursor:
        assert cursor.execute("SELECT name FROM pg_cursors WHERE name <> ''").fetchall() == []
