"""Backups that restore into either database.

A backup is gzipped JSON, one value a line: a header that lists the applied migrations, then for
each table an object that names it and counts its rows, followed by those as arrays. The migrations
say which tables there must be, so a file that lacks any line is known not to be whole.

Django's `dumpdata` would cut times to milliseconds, which decide ties in the rankings, and would
not read from one snapshot.
"""

import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from datetime import date, timedelta
from pathlib import Path
from typing import IO, Any
from uuid import UUID

from django.apps.registry import Apps
from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Count, JSONField, Max, Model, TextField
from django.db.models.functions import Cast, Length

from common.rows import snapshot

FORMAT = "surefoot-backup-1"
DAMAGED = "The file is cut short, damaged, or not a Surefoot backup."
DRAFT_PREFIX = ".backup-"
# Of rows in memory at once, as text. Parsed, they can take thirty times as much.
CHUNK_BYTES = 500_000
SMALL_ROW_BYTES = 250
GZIP_WBITS = 31

Migrations = list[tuple[str, str]]


def stream_backup() -> Generator[bytes, None, None]:
    """The database as it stands at one moment. After a failure, the gzip stream has no end."""
    packer = zlib.compressobj(wbits=GZIP_WBITS)
    with _snapshot():
        for value in _contents():
            if packed := packer.compress(f"{json.dumps(value, default=_as_text)}\n".encode()):
                yield packed
    yield packer.flush()


def save_backup(path: Path, pieces: Generator[bytes, None, None]) -> int:
    """Write a private file, which gets its name once it reads back whole. Gives its rows."""
    with (
        closing(pieces),
        tempfile.TemporaryDirectory(dir=path.parent, prefix=DRAFT_PREFIX) as drafts,
        tempfile.NamedTemporaryFile(dir=drafts, delete=False) as draft,
    ):
        draft.writelines(pieces)
        draft.flush()
        os.fsync(draft.fileno())
        rows = verify_backup(draft)
        Path(draft.name).rename(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
    return rows


def verify_backup(file: IO[bytes]) -> int:
    """The number of its rows, if it is whole."""
    lines = _read_lines(file)
    apps = _apps_at(MigrationLoader(None), _migrations_in(lines))
    return sum(len(rows) for _, _, rows in _read_chunks(lines, apps))


def restore_backup(file: IO[bytes], replace: bool) -> int:
    """Make the database hold just what the backup does, or leave its rows as they were."""
    total = verify_backup(file)
    # Asked before migrating, which cannot be undone.
    if not replace and _has_players():
        raise CommandError("The database already has players. --replace overwrites them.")
    lines = _read_lines(file)
    apps = _migrate_to(_migrations_in(lines))
    models = list(apps.get_models(include_auto_created=True))
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            tables = [model._meta.db_table for model in models]
            connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
            for model, names, rows in _read_chunks(lines, apps):
                _insert(model, names, rows)
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
    except (DataError, IntegrityError, ValidationError) as error:
        cause = str(error).partition("\n")[0]
        raise CommandError(f"The backup holds rows that cannot be stored: {cause}") from None
    return total


@contextmanager
def _snapshot() -> Iterator[None]:
    """Sees one moment and keeps no writer waiting. PostgreSQL streams rows only in `atomic`."""
    if connection.vendor == "sqlite":
        with snapshot():
            yield
        return
    with transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        yield


def _contents() -> Iterator[object]:
    loader = MigrationLoader(connection)
    applied = sorted(loader.applied_migrations)
    if not applied:
        raise CommandError("The database is empty. Check DATABASE_URL and SUREFOOT_DATA_DIR.")
    yield {"format": FORMAT, "migrations": applied}
    for model in _apps_at(loader, applied).get_models(include_auto_created=True):
        count, row_bytes = _measure(model)
        names = _field_names(model)
        yield {"model": model._meta.label, "fields": names, "rows": count}
        rows = model._base_manager.order_by().values_list(*names)
        yield from rows.iterator(max(1, CHUNK_BYTES // row_bytes))


def _measure(model: type[Model]) -> tuple[int, int]:
    """How many rows it has, and about how large the largest can be."""
    longest = {
        f"longest_{field.name}": Max(Length(Cast(field.name, TextField())), default=0)
        for field in model._meta.concrete_fields
        if isinstance(field, JSONField | TextField)
    }
    found = model._base_manager.aggregate(row_count=Count("*"), **longest)
    return found.pop("row_count"), SMALL_ROW_BYTES + sum(found.values())


def _field_names(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


def _as_text(value: object) -> str:
    if isinstance(value, date | timedelta | UUID):
        return str(value)
    raise TypeError(f"A backup cannot hold a {type(value).__name__}.")


def _read_lines(file: IO[bytes]) -> Iterator[tuple[Any, int]]:
    """Each line's value and length, from the start of the file."""
    file.seek(0)
    try:
        with gzip.open(file, "rb") as lines:
            for line in lines:
                if not line.endswith(b"\n"):
                    raise EOFError
                yield json.loads(line), len(line)
    except (EOFError, gzip.BadGzipFile, ValueError, zlib.error):
        raise CommandError(DAMAGED) from None


def _migrations_in(lines: Iterator[tuple[Any, int]]) -> Migrations:
    match next(lines, None):
        case {"format": name, "migrations": [_, *_] as migrations}, _ if name == FORMAT:
            return [(app, name) for app, name in migrations]
    raise CommandError(DAMAGED)


def _read_chunks(
    lines: Iterator[tuple[Any, int]], apps: Apps
) -> Iterator[tuple[type[Model], list[str], list[list[Any]]]]:
    """Each table's fields, with its rows a few at a time. Raises unless all of it is there."""
    missing = {model._meta.label: model for model in apps.get_models(include_auto_created=True)}
    for table, _ in lines:
        match table:
            case {"model": str(label), "fields": list(names), "rows": int(count)} if (
                label in missing and {*names} == {*_field_names(missing[label])}
            ):
                model = missing.pop(label)
            case _:
                raise CommandError(DAMAGED)
        rows, size = [], 0
        for left in reversed(range(count)):
            row, length = next(lines, (None, 0))
            if not isinstance(row, list) or len(row) != len(names):
                raise CommandError(DAMAGED)
            rows.append(row)
            size += max(length, SMALL_ROW_BYTES)
            if size >= CHUNK_BYTES or not left:
                yield model, names, rows
                rows, size = [], 0
    if missing:
        raise CommandError(f"{DAMAGED} It lacks the table {min(missing)}.")


def _has_players() -> bool:
    players = get_user_model()
    is_migrated = players._meta.db_table in connection.introspection.table_names()
    return is_migrated and players._base_manager.exists()


def _apps_at(loader: MigrationLoader, migrations: Migrations) -> Apps:
    """The models as these migrations leave them, which may be older than the code's."""
    if unknown := set(migrations) - set(loader.graph.nodes):
        app, name = min(unknown)
        raise CommandError(f"The data is from a newer Surefoot, with the migration {app}.{name}.")
    apps: Apps = loader.graph.make_state(migrations).apps
    return apps


def _migrate_to(migrations: Migrations) -> Apps:
    executor = MigrationExecutor(connection)
    apps = _apps_at(executor.loader, migrations)
    applied = set(executor.loader.applied_migrations)
    if applied - set(migrations):
        raise CommandError("The backup is from an older Surefoot: restore it to a new database.")
    pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in pending if (step[0].app_label, step[0].name) in migrations]
    executor.migrate(None, plan)
    return apps


def _insert(model: type[Model], names: list[str], rows: list[list[Any]]) -> None:
    """By plain SQL, so that no signal fires and no automatic time is set anew."""
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields = [by_name[name] for name in names]
    quote = connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    statement = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"
    with connection.cursor() as cursor:
        prepared = [
            [
                field.get_db_prep_save(field.to_python(value), cursor.db)
                for field, value in zip(fields, row, strict=True)
            ]
            for row in rows
        ]
        cursor.executemany(statement, prepared)
