"""The database's part of a backup. It follows the migrations that were applied, not today's models."""

from collections.abc import Callable

import orjson
from django.apps import apps
from django.core.management import call_command
from django.db import DataError, IntegrityError, InterfaceError, ProgrammingError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState
from django.db.models import Model

from screengloss.backups.archive import LARGEST_ROW, Damaged, Reader, Table, Writer
from screengloss.backups.engines import Engine, Fields, engine, execute, quoted
from screengloss.errors import Refused
from screengloss.models import Project
from screengloss.rows import sql_rows

UNSAVED_APPS = ("axes", "sessions")  # staff sign in again

Report = Callable[[float, str], None]


def dump(database: Engine, archive: Writer, report: Report) -> tuple[list[tuple[str, str]], dict[str, Table]]:
    """Within a snapshot. Returns the migrations and the tables."""
    loader = MigrationLoader(connection)
    applied = sorted(loader.applied_migrations)
    if not applied:
        raise Refused("There is no study here. Check SCREENGLOSS_HOME and DATABASE_URL.")
    if not set(applied) <= loader.graph.nodes.keys():
        raise Refused("A later version of Screengloss has used this database. Back it up with that one.")
    tables = {}
    for name, model in _saved(loader.project_state(applied)).items():
        report(0.1, f"Saving {name}")
        fields, count = model._meta.concrete_fields, 0
        with archive.table(name) as out:
            for rows in database.read(name, fields):
                lines = list(map(orjson.dumps, rows))
                if max(map(len, lines)) >= LARGEST_ROW:
                    raise Refused(f"A row of {name} is too large for a backup.")
                out.write(b"\n".join([*lines, b""]))
                count += len(rows)
        last_number = database.last_number(name) if model._meta.auto_field else 0
        tables[name] = Table([str(field.column) for field in fields], count, last_number)
    return applied, tables


def has_study() -> bool:
    table = Project._meta.db_table
    return table in connection.introspection.table_names() and bool(
        sql_rows(f"SELECT 1 FROM {table} LIMIT 1")
    )


def load(database: Engine, archive: Reader, report: Report) -> None:
    """Within a transaction. Builds the schema that the backup had, fills it, and migrates it."""
    ours = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    for name in connection.introspection.table_names():
        if name.startswith(ours):
            database.drop(name)
    report(0.05, "Making the tables")
    models = _saved(_migrate_to(set(archive.manifest.migrations)))
    if models.keys() != archive.manifest.tables.keys():
        raise Damaged("its tables do not fit its migrations")
    try:
        with database.loading(list(models)):
            for name, table in archive.manifest.tables.items():
                report(0.2, f"Restoring {name}")
                _fill(database, name, _fields(models[name], table), archive)
                if table.last_number and models[name]._meta.auto_field:
                    database.set_last_number(name, table.last_number)
    except IntegrityError as error:
        raise Damaged(f"its rows contradict each other ({_first_line(error)})") from None
    call_command("migrate", verbosity=0)


def skip_numbers(model: type[Model], count: int) -> None:
    """Leave the next row numbers unused."""
    database, table = engine(), model._meta.db_table
    database.set_last_number(table, database.last_number(table) + count)


def _saved(state: ProjectState) -> dict[str, type[Model]]:
    return {
        model._meta.db_table: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy and model._meta.app_label not in UNSAVED_APPS
    }


def _migrate_to(wanted: set[tuple[str, str]]) -> ProjectState:
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    if not wanted <= graph.nodes.keys():
        raise Refused("A later version of Screengloss made this backup. Upgrade first.")
    if not all(parent.key in wanted for key in wanted for parent in graph.node_map[key].parents):
        raise Damaged("its list of migrations has gaps")
    plan = executor.migration_plan(graph.leaf_nodes(), clean_start=True)
    return executor.migrate(None, [step for step in plan if (step[0].app_label, step[0].name) in wanted])


def _fields(model: type[Model], table: Table) -> Fields:
    fields = {field.column: field for field in model._meta.concrete_fields}
    if sorted(table.columns) != sorted(map(str, fields)):
        raise Damaged(f"the columns of {model._meta.db_table} do not fit its migrations")
    return [fields[column] for column in table.columns]


def _fill(database: Engine, name: str, fields: Fields, archive: Reader) -> None:
    execute(f"DELETE FROM {quoted(name)}")  # whatever a migration put there
    try:
        for lines in archive.rows(name):
            database.write(name, fields, lines)
    except (DataError, InterfaceError, ProgrammingError, OverflowError, TypeError, ValueError) as error:
        raise Refused(
            f"This database cannot take a row of {name}: {_first_line(error)}. Nothing was changed."
        ) from None


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0][:200].rstrip(".")
