"""Backups that restore into either database.

A backup is gzipped JSON, one value a line: a header that lists the applied migrations, then for
each table an object that names it, followed by its rows as arrays. Django's `dumpdata` would cut
times to milliseconds, which decide ties in the rankings, and would not read from one snapshot.
"""

import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from itertools import islice
from typing import IO, Any
from uuid import UUID

from django.apps.registry import Apps
from django.conf import settings
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

FORMAT = "surefoot-backup-1"
CHUNK = 2000


def write_backup(file: IO[bytes]) -> int:
    """Write the database as it stands at one moment, and return the number of rows."""
    with _snapshot(), gzip.open(file, "wt", encoding="utf-8", compresslevel=6) as out:
        loader = MigrationLoader(connection)
        applied = sorted(loader.applied_migrations)
        if not applied:
            raise CommandError("The database is empty. Check DATABASE_URL and SUREFOOT_DATA_DIR.")
        print(json.dumps({"format": FORMAT, "migrations": applied}), file=out)
        total = 0
        for model in _apps_at(loader, applied).get_models(include_auto_created=True):
            names = [field.attname for field in model._meta.concrete_fields]
            rows = model._base_manager.order_by().values_list(*names)
            table = {"model": model._meta.label, "fields": names, "rows": rows.count()}
            print(json.dumps(table), file=out)
            for row in rows.iterator(CHUNK):
                print(json.dumps(row, default=_as_text), file=out)
                total += 1
        return total


def restore_backup(file: IO[bytes], replace: bool) -> int:
    """Make the database hold just what the backup does, or leave its rows as they were."""
    lines = _read_lines(file)
    header = next(lines, None)
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise CommandError("This is not a Surefoot backup.")
    apps = _migrate_to([(app, name) for app, name in header["migrations"]])
    models = list(apps.get_models(include_auto_created=True))
    with transaction.atomic(), connection.cursor() as cursor:
        if not replace and apps.get_model(settings.AUTH_USER_MODEL)._base_manager.exists():
            raise CommandError("The database already has players. --replace overwrites them.")
        tables = [model._meta.db_table for model in models]
        connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
        total = sum(
            _insert(apps.get_model(table["model"]), table["fields"], islice(lines, table["rows"]))
            for table in lines
        )
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
        return total


@contextmanager
def _snapshot() -> Iterator[None]:
    """A transaction that sees one moment and keeps no writer waiting."""
    connection.ensure_connection()
    if connection.vendor == "sqlite":
        connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        yield


def _as_text(value: object) -> str:
    if isinstance(value, date | timedelta | UUID):
        return str(value)
    raise TypeError(f"A backup cannot hold a {type(value).__name__}.")


def _read_lines(file: IO[bytes]) -> Iterator[Any]:
    try:
        with gzip.open(file) as lines:
            yield from map(json.loads, lines)
    except (EOFError, gzip.BadGzipFile, ValueError, zlib.error):
        raise CommandError("The file is cut short, damaged, or not a Surefoot backup.") from None


def _apps_at(loader: MigrationLoader, migrations: list[tuple[str, str]]) -> Apps:
    """The models as these migrations leave them, which may be older than the code's."""
    if unknown := set(migrations) - set(loader.graph.nodes):
        app, name = min(unknown)
        raise CommandError(f"The data is from a newer Surefoot, with the migration {app}.{name}.")
    apps: Apps = loader.graph.make_state(migrations).apps
    return apps


def _migrate_to(migrations: list[tuple[str, str]]) -> Apps:
    executor = MigrationExecutor(connection)
    apps = _apps_at(executor.loader, migrations)
    applied = set(executor.loader.applied_migrations)
    if applied - set(migrations):
        raise CommandError("The backup is from an older Surefoot: restore it to a new database.")
    pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in pending if (step[0].app_label, step[0].name) in migrations]
    executor.migrate(None, plan)
    return apps


def _insert(model: type[Model], names: list[str], rows: Iterator[list[Any]]) -> int:
    """By plain SQL, so that no signal fires and no automatic time is set anew."""
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields = [by_name[name] for name in names]
    quote = connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    statement = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"
    count = 0
    with connection.cursor() as cursor:
        while chunk := list(islice(rows, CHUNK)):
            prepared = [
                [
                    field.get_db_prep_save(field.to_python(value), cursor.db)
                    for field, value in zip(fields, row, strict=True)
                ]
                for row in chunk
            ]
            cursor.executemany(statement, prepared)
            count += len(chunk)
    return count
