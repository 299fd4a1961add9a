"""Works out the results of the games that ended before results were kept."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from games.engine.recap import Recap
from games.engine.records import load_event, load_state

BATCH = 200
TALLIES = ("claims", "bluffs", "bluffs_through", "bluffs_caught", "right_calls", "wrong_calls")


def fill_results(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Holds one batch of states and one game's events at a time. It pages by id, as PgBouncer allows no cursor."""
    tables, seats, events, results = (
        apps.get_model("games", name).objects.using(schema_editor.connection.alias)
        for name in ("Table", "Seat", "TableEvent", "Result")
    )
    finished = tables.filter(status="finished", saved_state__isnull=False).order_by("pk")
    last = 0
    while batch := list(finished.filter(pk__gt=last).values_list("pk", "saved_state")[:BATCH]):
        last, rows = batch[-1][0], []
        for table_id, saved_state in batch:
            state = load_state(saved_state)
            if state.winner is None:
                continue
            records = events.filter(table=table_id).order_by("number").values_list("record", flat=True)
            recap = Recap.of(state.rules, len(state.seats), map(load_event, records))
            order = recap.finishing_order
            for seat_id, position in seats.filter(table=table_id).values_list("pk", "position"):
                tally = recap.tally(position)
                counts = {name: getattr(tally, name) for name in TALLIES}
                rows.append(results.model(seat_id=seat_id, place=order.index(position) + 1, **counts))
        results.bulk_create(rows, ignore_conflicts=True)  # After a step back, some are there already.


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_results"),
    ]

    operations = [
        migrations.RunPython(fill_results, migrations.RunPython.noop),
    ]
