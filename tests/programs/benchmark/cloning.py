"""Fills a database with copies of two-player games, in SQL, since playing them all would take hours.

A running copy has players of its own, and has only just begun. A finished copy shares those players, and has every
event, result and message of a game that was really played.
"""

import argparse
from datetime import timedelta

import django
from django.core.management.color import no_style
from django.db import connection, transaction
from django.utils import timezone

import mia_project  # noqa: F401  It names the settings.

django.setup()

from games.models import Player, PlayerContact, Result, Seat, Table, TableEvent  # noqa: E402
from notifications.models import Contact, InboundMessage, OutboundMessage  # noqa: E402

FIRST = 10_000_000  # Clear of every real row's id.


# The number in base 20, so that no two running copies share a code.
CODE = " || ".join(f"substr('0123456789abcdefghij', n / {20**place} % 20 + 1, 1)" for place in range(5))


def clone(originals, copies, first=FIRST, **changes):
    """Copies these rows of one table, so many times. The new rows' keys count up from `first`.

    `changes` are SQL in terms of `n`, the copy's number from 0, and `{row}`, the new row's.
    """
    meta, quote = originals[0]._meta, connection.ops.quote_name
    columns, key = [field.column for field in meta.concrete_fields], meta.pk.column
    changes = {key: f"{first} + {{row}}"} | changes
    values = ", ".join(changes.get(column, f"original.{quote(column)}") for column in columns)
    with connection.cursor() as cursor:
        cursor.execute(
            f"WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {copies}) "
            f"INSERT INTO {meta.db_table} ({', '.join(map(quote, columns))}) "
            f"SELECT {values.format(row=f'(n * {len(originals)} + nth)')} FROM numbers CROSS JOIN "
            f"(SELECT *, row_number() OVER (ORDER BY {key}) - 1 AS nth FROM {meta.db_table} "
            f"WHERE {key} IN ({', '.join(str(each.pk) for each in originals)})) original"
        )


def fill(games, running):
    """Returns how many events and messages a finished copy has."""
    _copy_running(running)
    sizes = _copy_finished(games - running, running) if games > running else (0, 0)
    models = [Contact, Player, PlayerContact, Table, Seat, TableEvent, InboundMessage, OutboundMessage]
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    return sizes


def _copy_running(games):
    table = Table.objects.filter(status="playing", clock_since__isnull=False).first()
    seats, people, own = list(table.seats.order_by("position")[:2]), 2 * games, f"{FIRST} + {{row}}"
    player = seats[0].player
    clone([player.preferred_contact], people, address="'+1415' || (2000000 + n)", unsubscribe_key="'key' || n")
    clone([player], people, preferred_contact_id=own)
    clone([PlayerContact.objects.first()], people, contact_id=own, player_id=own)
    clone([table], games, code=CODE, slug="'copy' || n", host_id="NULL", rematch_of_id="NULL", event_count="2")
    clone(seats, games, table_id=f"{FIRST} + n", player_id=own, told_through="2")
    clone(list(table.events.order_by("number")[:2]), games, table_id=f"{FIRST} + n")


def _copy_finished(games, running):
    """The original is the first game to have finished, with what its players sent and were sent until it did."""
    table = Table.objects.filter(status="finished").earliest("pk")
    seats, events = list(table.seats.all()), list(table.events.all())
    contacts = [seat.player.preferred_contact for seat in seats]
    sent = list(OutboundMessage.objects.filter(contact__in=contacts, intent__table_id=table.pk))
    received = InboundMessage.objects.filter(sender__in=[contact.address for contact in contacts])
    received = list(received.filter(received_at__range=(table.created_at, table.finished_at)))
    at_table, someone, after = f"{FIRST + running} + n", f"{FIRST} + {{row}} % {2 * running}", FIRST + 2 * running
    clone([table], games, FIRST + running, slug="'over' || n", host_id="NULL", rematch_of_id="NULL")
    clone(seats, games, after, table_id=at_table, player_id=someone)
    clone(list(Result.objects.filter(seat__in=seats)), games, after)
    clone(events, games, after, table_id=at_table)
    clone(received, games, provider_id="'in' || {row}", sender=f"'+1415' || (2000000 + {{row}} % {2 * running})")
    clone(sent, games, provider_id="'out' || {row}", contact_id=someone)
    return len(events), len(received) + len(sent)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("games", type=int)
    parser.add_argument("running", type=int)
    parser.add_argument("--reminders-due", action="store_true")
    options = parser.parse_args()
    with transaction.atomic():
        if connection.vendor == "postgresql":
            connection.cursor().execute("SET LOCAL session_replication_role = replica")  # Skips foreign key checks.
        print(*fill(options.games, options.running))
    connection.cursor().execute("ANALYZE")
    if options.reminders_due:
        now = timezone.now()
        Table.objects.filter(slug__startswith="copy").update(clock_since=now - timedelta(hours=7), due_at=now)
