"""How SQLite and PostgreSQL each give and take a table's rows, in the archive's one form."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import orjson
from django.db import OperationalError, connection, transaction
from django.db.models import Field

from screengloss.errors import Refused
from screengloss.rows import sql_rows

ROWS_AT_ONCE = 500
IN_USE = "Something else is using the database. Stop Screengloss on every host, then restore."

Fields = Sequence["Field[Any, Any]"]
quoted = connection.ops.quote_name


class Engine(ABC):
    replaced = 0  # characters that this database cannot hold

    @abstractmethod
    def snapshot(self) -> AbstractContextManager[None]:
        """Reads see one moment, and no writer waits for them."""

    @abstractmethod
    def alone(self) -> AbstractContextManager[None]:
        """One transaction, which may change the schema. Refuses while others are connected."""

    @abstractmethod
    def read(self, table: str, fields: Fields) -> Iterator[list[Any]]: ...

    @abstractmethod
    def write(self, table: str, fields: Fields, lines: list[bytes]) -> None: ...

    @abstractmethod
    def drop(self, table: str) -> None: ...

    @abstractmethod
    def loading(self, tables: list[str]) -> AbstractContextManager[None]:
        """Indexes and references are built and checked once, at the end."""

    @abstractmethod
    def last_number(self, table: str) -> int: ...

    @abstractmethod
    def set_last_number(self, table: str, number: int) -> None: ...


def engine() -> Engine:
    return SQLite() if connection.vendor == "sqlite" else PostgreSQL()


def execute(sql: str, *values: Any) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, values or None)


def _columns(fields: Fields) -> list[str]:
    return [quoted(str(field.column)) for field in fields]


def _insert_into(table: str, fields: Fields) -> str:
    return f"INSERT INTO {quoted(table)} ({','.join(_columns(fields))})"


class SQLite(Engine):
    @contextmanager
    def snapshot(self) -> Iterator[None]:
        execute("BEGIN DEFERRED")  # `atomic` would take the write lock
        try:
            yield
        finally:
            connection.connection.rollback()

    @contextmanager
    def alone(self) -> Iterator[None]:
        try:
            execute("PRAGMA busy_timeout=1000")
            execute("PRAGMA locking_mode=EXCLUSIVE")
            try:
                execute("BEGIN EXCLUSIVE")
            except OperationalError as error:
                raise Refused(IN_USE if "locked" in str(error) else str(error)) from None
            execute("COMMIT")
            with connection.constraint_checks_disabled(), transaction.atomic():
                yield
        finally:
            connection.close()

    def read(self, table: str, fields: Fields) -> Iterator[list[Any]]:
        # The plus hides a column's type from the driver, which would convert times.
        columns = ", ".join(f"+{column}" for column in _columns(fields))
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT {columns} FROM {quoted(table)}")
            yield from iter(lambda: cursor.fetchmany(ROWS_AT_ONCE), [])

    def write(self, table: str, fields: Fields, lines: list[bytes]) -> None:
        sql = f"{_insert_into(table, fields)} VALUES ({','.join('?' * len(fields))})"
        with connection.wrap_database_errors:
            connection.connection.executemany(sql, map(orjson.loads, lines))

    def drop(self, table: str) -> None:
        execute(f"DROP TABLE {quoted(table)}")

    @contextmanager
    def loading(self, tables: list[str]) -> Iterator[None]:
        indexes = sql_rows("SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql NOT NULL")
        for name, _ in indexes:
            execute(f"DROP INDEX {quoted(name)}")
        yield
        for _, sql in indexes:
            execute(sql)
        connection.check_constraints()

    def last_number(self, table: str) -> int:
        return int(sql_rows("SELECT total(seq) FROM sqlite_sequence WHERE name = %s", table)[0][0])

    def set_last_number(self, table: str, number: int) -> None:
        execute("DELETE FROM sqlite_sequence WHERE name = %s", table)
        execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", table, number)


class PostgreSQL(Engine):
    AS_IN_SQLITE = {
        "BooleanField": "{}::int",
        "DateField": "to_char({}, 'YYYY-MM-DD')",
        "DateTimeField": "replace(to_char({} AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI:SS.US'), '.000000', '')",
        "DecimalField": "{}::text",
        "JSONField": "{}::text",
    }
    SUSPECT = re.compile(rb"\\u(?:0000|[dD][89a-fA-F])")
    # In JSON text: a whole surrogate pair, then a NUL or half of a pair, then any other escape.
    ESCAPE = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]..|(u0000|ud[89a-f]..)|.)", re.IGNORECASE)

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        with transaction.atomic():
            execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield

    @contextmanager
    def alone(self) -> Iterator[None]:
        others = "datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()"
        if sql_rows(f"SELECT 1 FROM pg_stat_activity WHERE {others}"):
            raise Refused(IN_USE)
        with transaction.atomic():
            yield

    def read(self, table: str, fields: Fields) -> Iterator[list[Any]]:
        columns = ", ".join(
            self.AS_IN_SQLITE.get(field.get_internal_type(), "{}").format(column)
            for field, column in zip(fields, _columns(fields), strict=True)
        )
        with connection.chunked_cursor() as cursor:
            cursor.execute(f"SELECT {columns} FROM {quoted(table)}")
            yield from iter(lambda: cursor.fetchmany(ROWS_AT_ONCE), [])

    def write(self, table: str, fields: Fields, lines: list[bytes]) -> None:
        # A cast to varchar(n) would cut a longer text in silence.
        kinds = (re.sub(r"varchar.*", "text", str(field.cast_db_type(connection))) for field in fields)
        values = ", ".join(f"(r ->> {position})::{kind}" for position, kind in enumerate(kinds))
        if self.SUSPECT.search(rows := b",".join(lines)):
            rows = b",".join(self._storable(line, fields) for line in lines)
        execute(
            f"{_insert_into(table, fields)} SELECT {values} FROM jsonb_array_elements(%s::jsonb) r",
            f"[{rows.decode()}]",
        )

    def drop(self, table: str) -> None:
        execute(f"DROP TABLE {quoted(table)} CASCADE")

    @contextmanager
    def loading(self, tables: list[str]) -> Iterator[None]:
        names = list(map(quoted, tables))
        references = sql_rows(
            "SELECT conrelid::regclass, quote_ident(conname), pg_get_constraintdef(oid) FROM pg_constraint "
            "WHERE contype = 'f' AND conrelid = ANY(%s::regclass[])",
            names,
        )
        indexes = sql_rows(
            "SELECT indexrelid::regclass, pg_get_indexdef(indexrelid) FROM pg_index "
            "WHERE indrelid = ANY(%s::regclass[]) AND indexrelid NOT IN (SELECT conindid FROM pg_constraint)",
            names,
        )
        connection.check_constraints()  # a table with checks pending cannot be altered
        for table, name, _ in references:
            execute(f"ALTER TABLE {table} DROP CONSTRAINT {name}")
        for name, _ in indexes:
            execute(f"DROP INDEX {name}")
        yield
        for _, sql in indexes:
            execute(sql)
        execute(f"ANALYZE {','.join(names)}")
        for table, name, definition in references:
            execute(f"ALTER TABLE {table} ADD CONSTRAINT {name} {definition}")

    def last_number(self, table: str) -> int:
        sql = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id'))"
        return sql_rows(sql, quoted(table))[0][0] or 0

    def set_last_number(self, table: str, number: int) -> None:
        execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", quoted(table), number)

    def _storable(self, line: bytes, fields: Fields) -> bytes:
        def replacement(escape: re.Match[str]) -> str:
            self.replaced += bool(escape[1])
            return "\ufffd" if escape[1] else escape[0]

        row = orjson.loads(line)
        for position, (field, value) in enumerate(zip(fields, row, strict=True)):
            if isinstance(value, str) and field.get_internal_type() == "JSONField":
                row[position] = self.ESCAPE.sub(replacement, value)
            elif isinstance(value, str):
                self.replaced += value.count("\0")
                row[position] = value.replace("\0", "\ufffd")
        return orjson.dumps(row)
