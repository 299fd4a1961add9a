"""Copies a SQLite file into an empty PostgreSQL database, in one transaction, and reads every row back.

`dumpdata` would round times to milliseconds, and `loaddata` would hand out the ids of deleted rows again.
"""

from itertools import islice
from pathlib import Path

from django.apps import apps
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import DataError, IntegrityError, connection, connections, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

SOURCE = "sqlite"
BATCH = 1000
MADE_BY_MIGRATE = (Permission, ContentType)


def move(source: Path) -> int:
    """Returns the number of rows."""
    settings = {"ENGINE": "django.db.backends.sqlite3", "NAME": source}
    connections.settings[SOURCE] = connections.configure_settings({"default": settings})["default"]
    call_command("migrate", verbosity=0, skip_checks=True)
    if _migrations(SOURCE) != _migrations("default"):
        raise CommandError(f"{source} is from another release. Run `migrate` without DATABASE_URL first.")
    models = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    # Foreign keys are checked at the commit, so the tables can go in any order.
    with transaction.atomic(using=SOURCE), transaction.atomic():
        _make_room(models)
        rows = sum(map(_copy, models))
        _carry_sequences(models)
    return rows


def _migrations(alias: str) -> set[tuple[str, str]]:
    return set(MigrationRecorder(connections[alias]).applied_migrations())


def _make_room(models: list[type[Model]]) -> None:
    for model in models:
        if model not in MADE_BY_MIGRATE and model._base_manager.exists():
            raise CommandError(f"PostgreSQL already has rows in {model._meta.db_table}. Use an empty database.")
    # Rows that `migrate` made may have other ids than in SQLite. Copied rows refer to SQLite's ids, so replace them.
    for model in MADE_BY_MIGRATE:
        model._base_manager.all().delete()


def _copy(model: type[Model]) -> int:
    columns = [field.attname for field in model._meta.concrete_fields]
    rows = model._base_manager.using(SOURCE).order_by("pk").values(*columns).iterator(BATCH)
    key, table, count = model._meta.pk.attname, model._meta.db_table, 0
    while batch := {row[key]: row for row in islice(rows, BATCH)}:
        try:
            model._base_manager.bulk_create(model(**row) for row in batch.values())
        except (DataError, IntegrityError) as error:
            raise CommandError(f"PostgreSQL refused a row of {table}, so nothing was moved: {error}") from error
        # A model's own ordering may join a table that is not filled yet.
        copies = model._base_manager.filter(pk__in=batch).order_by().values(*columns)
        if {row[key]: row for row in copies} != batch:
            raise CommandError(f"A row of {table} changed on the way, so nothing was moved.")
        count += len(batch)
    return count


def _carry_sequences(models: list[type[Model]]) -> None:
    """Continue from SQLite's counters, not the highest ids: a session or letter may hold a deleted player's id."""
    with connections[SOURCE].cursor() as cursor:
        counters = dict(cursor.execute("SELECT name, seq FROM sqlite_sequence").fetchall())
    with connection.cursor() as cursor:
        for meta in (model._meta for model in models):
            if last := counters.get(meta.db_table):
                sequence = [meta.db_table, meta.pk.column]
                cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [*sequence, last])
