"""Queries whose SQL is written once, for the few that every message runs.

Django takes longer to build a query's SQL, and PostgreSQL to plan it, than the database takes to answer it. This is the
one module that leans on the ORM's internals, and its tests hold it against the ORM's own results.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache, cached_property
from inspect import signature
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.query import get_related_populators

Row = TypeVar("Row", bound=Model)
Fields = list["Field[Any, Any]"]

MOST_TO_INSERT_SINGLY = 3  # Writing the SQL for one bulk insert takes about as long as this many prepared ones.


class Prepared(Generic[Row]):
    """Wraps a function from whole numbers and strings to a queryset of models, with `select_related` if it likes.

    The function is called once, with placeholders, so all that it may do with its arguments is filter by them.
    """

    def __init__(self, build: Callable[..., QuerySet[Row]]) -> None:
        self._build = build

    def all(self, *arguments: int | str) -> list[Row]:
        return self._run(arguments)

    def first(self, *arguments: int | str) -> Row | None:
        return next(iter(self._run(arguments)), None)

    @cached_property
    def _run(self) -> Callable[[tuple[int | str, ...]], list[Row]]:
        queryset = self._build(*map(_Placeholder, range(len(signature(self._build).parameters))))
        compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, order = _with_constants_written_in(*compiler.as_sql())
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        own_columns = compiler.klass_info["select_fields"]
        names = [compiler.select[index][0].target.attname for index in own_columns]
        # The stubs describe a later Django, in which this takes one more argument.
        related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

        def load(row: list[Any]) -> Row:
            instance = queryset.model.from_db(DEFAULT_DB_ALIAS, names, row[own_columns[0] : own_columns[-1] + 1])
            for relation in related:
                relation.populate(row, instance)
            return instance

        def run(arguments: tuple[int | str, ...]) -> list[Row]:
            rows = _execute(sql, [arguments[index] for index in order])
            return [load(row) for row in compiler.apply_converters(rows, converters)]

        return run


def insert_all(rows: Sequence[Row]) -> None:
    """`bulk_create`, for plain values."""
    if len(rows) > MOST_TO_INSERT_SINGLY:
        type(rows[0])._default_manager.bulk_create(rows)
        return
    for row in rows:
        row.pk = _insert(row, "")


def insert_unless_repeated(row: Model) -> int | None:
    """The new id, or None if a unique constraint has the row already."""
    return _insert(row, " ON CONFLICT DO NOTHING")


def store(row: Model, *names: str) -> None:
    """`row.save(update_fields=names)`, for plain values and without signals. No names means every field."""
    sql, fields = _update_of(type(row), names)
    _execute(sql, [*_values(row, fields), row.pk])


def _insert(row: Model, on_conflict: str) -> int | None:
    sql, fields = _insert_of(type(row))
    if _is_postgresql():
        inserted = _execute(f'{sql}{on_conflict} RETURNING "{row._meta.pk.column}"', _values(row, fields))
        return next((new_id for (new_id,) in inserted), None)
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:  # Before 3.35, SQLite has no RETURNING.
        cursor.execute(sql + on_conflict, _values(row, fields))
        return int(cursor.lastrowid) if cursor.rowcount else None


def _execute(sql: str, parameters: list[Any]) -> list[tuple[Any, ...]]:
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor, _keeping_the_plan(database.connection) if _is_postgresql() else nullcontext():
        cursor.execute(sql, parameters)
        return [] if sql.startswith("UPDATE") else cursor.fetchall()


@contextmanager
def _keeping_the_plan(driver: Any) -> Iterator[None]:
    """Other queries are planned each time: a plan made for any status may read a whole table to find a rare one."""
    driver.prepare_threshold = 0
    try:
        yield
    finally:
        driver.prepare_threshold = None


@cache
def _is_postgresql() -> bool:
    return connections[DEFAULT_DB_ALIAS].vendor == "postgresql"


def _with_constants_written_in(sql: str, parameters: Sequence[object]) -> tuple[str, list[int]]:
    """So that a kept plan knows which status is wanted. Also gives the argument for each placeholder that is left."""
    quote = connections[DEFAULT_DB_ALIAS].schema_editor().quote_value
    written = tuple("%s" if isinstance(each, _Placeholder) else quote(each) for each in parameters)
    return sql % written, [each.index for each in parameters if isinstance(each, _Placeholder)]


def _values(row: Model, fields: Fields) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]


@cache
def _plain_fields(model: type[Model]) -> Fields:
    return [field for field in model._meta.concrete_fields if not field.primary_key]


@cache
def _insert_of(model: type[Model]) -> tuple[str, Fields]:
    meta, fields = model._meta, _plain_fields(model)
    assert all(field.has_default() for field in fields if field.has_db_default()), "Only plain values can be written"
    columns, places = ", ".join(f'"{field.column}"' for field in fields), ", ".join("%s" for _ in fields)
    return f'INSERT INTO "{meta.db_table}" ({columns}) VALUES ({places})', fields


@cache
def _update_of(model: type[Model], names: tuple[str, ...]) -> tuple[str, Fields]:
    by_name = {field.name: field for field in _plain_fields(model)}
    fields = [by_name[name] for name in names or by_name]
    assignments = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {assignments} WHERE "{model._meta.pk.column}" = %s', fields


class _Placeholder(Expression):
    def __init__(self, index: int) -> None:
        super().__init__(output_field=Field())
        self.index = index

    def as_sql(self, compiler: object, connection: object) -> tuple[str, Any]:
        return "%s", [self]
