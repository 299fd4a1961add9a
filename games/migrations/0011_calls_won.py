"""Counts the calls that each seat has won into the states that were saved before a state held them."""

from collections import Counter

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

BATCH = 200
OLD_FIELDS = 3  # A saved seat was [strikes, timeouts, out]. Calls won come next.


def fill_calls_won(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Holds one batch of games at a time. It pages by id, as PgBouncer allows no cursor."""
    tables, events = (
        apps.get_model("games", name).objects.using(schema_editor.connection.alias) for name in ("Table", "TableEvent")
    )
    # The lock keeps a move that a running worker makes meanwhile from being overwritten.
    begun = tables.filter(saved_state__isnull=False).select_for_update(no_key=True).only("saved_state").order_by("pk")
    last = 0
    while batch := list(begun.filter(pk__gt=last)[:BATCH]):
        last = batch[-1].pk
        calls = events.filter(table__in=batch, record__kind="called").values_list("table", "record")
        won = Counter((pk, call["claimant" if call["loser"] == call["seat"] else "seat"]) for pk, call in calls)
        for table in batch:
            for position, seat in enumerate(table.saved_state["seats"]):
                seat[OLD_FIELDS : OLD_FIELDS + 1] = [won[table.pk, position]]
        tables.bulk_update(batch, ["saved_state"])


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_closing_and_timers"),
    ]

    operations = [
        migrations.RunPython(fill_calls_won, migrations.RunPython.noop),
    ]
