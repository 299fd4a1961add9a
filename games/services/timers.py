"""Sets a table's timers. The caller holds the table's lock, and `timing.sweep` acts on them."""

from datetime import datetime

from games.models import Table, Timer


def set_for(table: Table, kind: Timer.Kind, at: datetime) -> None:
    """It replaces any other of its kind."""
    Timer.objects.update_or_create(table=table, kind=kind, defaults={"due_at": at})


def clear(table: Table, kind: Timer.Kind) -> None:
    table.timers.filter(kind=kind).delete()


def due_at(table: Table, kind: Timer.Kind) -> datetime | None:
    return table.timers.filter(kind=kind).values_list("due_at", flat=True).first()
