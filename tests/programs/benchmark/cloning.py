"""Fills a database with copies of one running two-player game, in SQL, since playing a million would take days.

A running copy has players of its own, and finished ones share those. Each has two seats, two events and two messages.
"""

import argparse
from datetime import timedelta

import django
from django.core.management.color import no_style
from django.db import connection, transaction
from django.utils import timezone

import mia_project  # noqa: F401  It names the settings.

django.setup()

from games.models import Player, PlayerContact, Seat, Table, TableEvent  # noqa: E402
from notifications.models import Contact, InboundMessage, OutboundMessage  # noqa: E402

FIRST = 10_000_000  # Clear of every real row's id.


def clone(original, copies, **changes):
    """`changes` are SQL in terms of `n`, the copy's number from 0."""
    meta, quote = original._meta, connection.ops.quote_name
    columns = [field.column for field in meta.concrete_fields]
    values = ({"id": f"{FIRST} + n"} | changes).get
    with connection.cursor() as cursor:
        cursor.execute(
            f"WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {copies}) "
            f"INSERT INTO {meta.db_table} ({', '.join(map(quote, columns))}) "
            f"SELECT {', '.join(values(column, f'original.{quote(column)}') for column in columns)} "
            f"FROM numbers, {meta.db_table} original WHERE original.id = {original.pk}"
        )


def fill(games, running):
    table = Table.objects.filter(status="playing", clock_since__isnull=False).first()
    seat, people = table.seats.first(), 2 * running
    own = f"{FIRST} + n"
    clone(seat.player.preferred_contact, people, address="'+1415' || (2000000 + n)", unsubscribe_key="'key' || n")
    clone(seat.player, people, preferred_contact_id=own)
    clone(PlayerContact.objects.first(), people, contact_id=own, player_id=own)

    def if_running(value, otherwise):
        return f"CASE WHEN n < {running} THEN {value} ELSE {otherwise} END"

    # The number in base 20, so that no two copies share a code.
    code = " || ".join(f"substr('0123456789abcdefghij', n / {20**place} % 20 + 1, 1)" for place in range(5))
    clone(
        table,
        games,
        code=code,
        slug="'copy' || n",
        host_id="NULL",
        rematch_of_id="NULL",
        event_count="2",
        status=if_running("'playing'", "'finished'"),
        finished_at=if_running("NULL", "original.created_at"),
        due_at=if_running("original.due_at", "NULL"),
    )
    at_table, someone = f"{FIRST} + n / 2", f"{FIRST} + n % {people}"
    clone(
        seat,
        2 * games,
        table_id=at_table,
        position="n % 2",
        player_id=someone,
        active=f"n < {people}",
        told_through="2",
    )
    clone(table.events.first(), 2 * games, table_id=at_table, number="n % 2 + 1")
    clone(InboundMessage.objects.filter(status="done").first(), games, provider_id="'in' || n", sender="'+1415' || n")
    clone(
        OutboundMessage.objects.filter(status="accepted").first(), games, provider_id="'out' || n", contact_id=someone
    )
    models = [Contact, Player, PlayerContact, Table, Seat, TableEvent, InboundMessage, OutboundMessage]
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("games", type=int)
    parser.add_argument("running", type=int)
    parser.add_argument("--reminders-due", action="store_true")
    options = parser.parse_args()
    with transaction.atomic():
        if connection.vendor == "postgresql":
            connection.cursor().execute("SET LOCAL session_replication_role = replica")  # Skips foreign key checks.
        fill(options.games, options.running)
    connection.cursor().execute("ANALYZE")
    if options.reminders_due:
        now = timezone.now()
        Table.objects.filter(slug__startswith="copy").update(clock_since=now - timedelta(hours=7), due_at=now)
