"""Fast reads and writes for imports, exports and the crowd, where model instances would dominate."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC
from functools import cache
from itertools import chain, islice
from typing import Any, TypeVar

import orjson
from django.core.exceptions import EmptyResultSet
from django.db import connection, models, transaction
from django.db.models.expressions import RawSQL

# One statement of this size holds SQLite's write lock for a few hundredths of a second.
CHUNK = 1000

T = TypeVar("T")

# What the drivers leave undone: JSON arrives as text, and SQLite's times without their zone.
READERS: dict[type, Callable[[Any], Any]] = {
    models.JSONField: orjson.loads,
    models.DateTimeField: lambda moment: moment.replace(tzinfo=UTC),
}


def chunks(values: Iterable[T], size: int = CHUNK) -> Iterator[list[T]]:
    remaining = iter(values)
    while chunk := list(islice(remaining, size)):
        yield chunk


def insert_rows(
    model: type[models.Model],
    columns: tuple[str, ...],
    rows: Iterable[Sequence[Any]],
    *,
    skip_conflicts: bool = False,
    **shared: Any,
) -> list[int]:
    """Insert rows and return their ids in order. Fields not named take `shared` or their defaults.

    Outside a transaction each chunk commits alone, so that other writers get their turn.
    """
    head, placeholders, others, adapters = _plan(model, columns)
    rest = [shared[field.attname] if field.attname in shared else field.get_default() for field in others]
    tail = f"{' ON CONFLICT DO NOTHING' if skip_conflicts else ''} RETURNING id"
    for position, adapt in adapters:
        if position >= len(columns):
            rest[position - len(columns)] = adapt(rest[position - len(columns)])
    width = len(columns) + len(rest)
    ids: list[int] = []
    with connection.cursor() as cursor:
        for chunk in chunks(rows):
            values = list(chain.from_iterable([(*row, *rest) for row in chunk]))
            for position, adapt in adapters:
                if position < len(columns):
                    values[position::width] = map(adapt, values[position::width])
            cursor.execute(head + ",".join([placeholders] * len(chunk)) + tail, values)
            # Ids rise in the order of insertion, but RETURNING promises no order.
            ids.extend(sorted(row[0] for row in cursor.fetchall()))
    return ids


@cache
def _plan(
    model: type[models.Model], columns: tuple[str, ...]
) -> tuple[str, str, list[Any], list[tuple[int, Callable[[Any], Any]]]]:
    by_name = {field.attname: field for field in model._meta.concrete_fields if not field.primary_key}
    named = [by_name.pop(name) for name in columns]
    fields = [*named, *by_name.values()]
    by_type: dict[type, Callable[[Any], Any]] = {
        models.JSONField: lambda value: orjson.dumps(value).decode(),
        models.DateTimeField: connection.ops.adapt_datetimefield_value,
    }
    adapters = [(position, by_type[type(f)]) for position, f in enumerate(fields) if type(f) in by_type]
    names = ", ".join(f'"{field.column}"' for field in fields)
    head = f"INSERT INTO {model._meta.db_table} ({names}) VALUES "
    return head, f"({','.join(['%s'] * len(fields))})", fields[len(columns) :], adapters


def update_rows(model: type[models.Model], columns: tuple[str, ...], rows: Iterable[Sequence[Any]]) -> None:
    """Each row holds the values of `columns`, then the id of the row to change."""
    adapters = [(position, adapt) for position, adapt in _plan(model, columns)[3] if position < len(columns)]
    changes = ", ".join(f'"{name}" = %s' for name in columns)
    sql = f"UPDATE {model._meta.db_table} SET {changes} WHERE id = %s"
    for chunk in chunks(map(list, rows)):
        for position, adapt in adapters:
            for row in chunk:
                row[position] = adapt(row[position])
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.executemany(sql, chunk)


def listed(ids: Iterable[int]) -> RawSQL:
    """Row numbers for an `__in` filter, without the ORM's checks on each one."""
    return RawSQL(",".join(f"{pk:d}" for pk in ids) or "NULL", ())


def sql_rows(sql: str, *values: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchall()


def plain_rows(values_list: models.QuerySet[Any, Any]) -> list[tuple[Any, ...]]:
    """What `list(values_list)` gives, at a third of the cost when it has JSON or times."""
    compiler = values_list.query.get_compiler(connection=connection)
    try:
        sql, values = compiler.as_sql()
    except EmptyResultSet:
        return []
    columns: list[Iterable[Any]] = list(zip(*sql_rows(sql, *values), strict=True))
    for position, column in enumerate(columns):
        if read := READERS.get(type(compiler.select[position][0].output_field)):
            columns[position] = [value and read(value) for value in column]
    return list(zip(*columns, strict=True))


def joined_rows(kinds: tuple[type[models.Model], ...], tables: str, *values: Any) -> list[list[Any]]:
    """For each row of `SELECT ... FROM tables`, an instance of each model."""
    columns, readers, spans = _columns(kinds)
    found = []
    for row in map(list, sql_rows(f"SELECT {columns} FROM {tables}", *values)):
        for position, read in readers:
            row[position] = row[position] and read(row[position])
        found.append([model.from_db(connection.alias, (), row[span]) for model, span in spans])
    return found


@cache
def _columns(
    kinds: tuple[type[models.Model], ...],
) -> tuple[str, list[tuple[int, Any]], list[tuple[Any, slice]]]:
    fields: list[Any] = []
    spans = []
    for model in kinds:
        spans.append((model, slice(len(fields), len(fields) + len(model._meta.concrete_fields))))
        fields += model._meta.concrete_fields
    columns = ", ".join(f'{field.model._meta.db_table}."{field.column}"' for field in fields)
    return columns, [(n, READERS[type(f)]) for n, f in enumerate(fields) if type(f) in READERS], spans
