"""What a backup's file must be to count as whole. tests/system has the commands on real servers."""

import gzip
import json
import stat
import sys
import tracemalloc
from io import BytesIO
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError
from django.db.migrations.loader import MigrationLoader

from accounts.models import Player
from config.database import backup
from config.database.backup import restore_backup, save_backup, stream_backup, verify_backup
from puzzles.models import Puzzle
from tests.release import RELEASES, released
from tests.support.factories import make_player

pytestmark = pytest.mark.django_db(transaction=True)


def packed(lines):
    return BytesIO(gzip.compress(b"".join(lines), compresslevel=1))


def shortened(text):
    """The header, and each table with no more than two of its rows."""
    header, *lines = text.splitlines(keepends=True)
    tables = []
    for place, line in enumerate(lines):
        if line.startswith(b"{"):
            table = json.loads(line)
            table["rows"] = min(table["rows"], 2)
            rows = lines[place + 1 : place + 1 + table["rows"]]
            tables.append([f"{json.dumps(table)}\n".encode(), *rows])
    return header, tables


@pytest.fixture(params=["today", *RELEASES])
def text(request, monkeypatch):
    make_player("ada")
    is_new = request.param == "today"
    made = (
        gzip.decompress(b"".join(stream_backup()))
        if is_new
        else released("backup.jsonl", request.param)
    )
    # Working out the tables takes far longer than reading a file, and is the same for each cut.
    migrations = list(map(tuple, json.loads(made.splitlines()[0])["migrations"]))
    apps = backup._apps_at(MigrationLoader(None), migrations)
    monkeypatch.setattr(backup, "MigrationLoader", lambda connection: None)
    monkeypatch.setattr(backup, "_apps_at", lambda loader, migrations: apps)
    return made


@pytest.mark.sqlite
def test_a_file_that_lacks_any_part_is_refused(text):
    header, tables = shortened(text)
    lines = [header, *(line for table in tables for line in table)]
    whole = packed(lines).getvalue()
    assert verify_backup(BytesIO(whole)) == len(lines) - 1 - len(tables)

    ends = [*range(30), *range(30, len(whole), 101), *range(len(whole) - 30, len(whole))]
    damaged = [BytesIO(whole[:end]) for end in ends]
    for place, line in enumerate(lines):
        before = lines[:place]
        damaged += [packed([*before, line[:end]]) for end in (0, len(line) // 2, -1)]
        damaged.append(packed(before + lines[place + 1 :]))
    for lacking in tables:
        others = [line for table in tables if table is not lacking for line in table]
        damaged += [packed([header, *others]), packed(lines + lacking)]
    for file in damaged:
        with pytest.raises(CommandError, match="cut short"):
            restore_backup(file, replace=True)
    assert Player.objects.get().username == "ada"


def test_rows_that_the_database_refuses_change_nothing():
    make_player("ada"), make_player("bob")
    twins = gzip.decompress(b"".join(stream_backup())).replace(b'"bob"', b'"ada"')
    with pytest.raises(CommandError, match="cannot be stored"):
        restore_backup(packed([twins]), replace=True)
    assert sorted(Player.objects.values_list("username", flat=True)) == ["ada", "bob"]


@pytest.fixture
def redirected(tmp_path, monkeypatch):
    """As the shell leaves it for `backup - > file`."""
    path = tmp_path / "out"
    with path.open("w") as out:
        path.chmod(0o644)

        def run():
            with monkeypatch.context() as patch:
                patch.setattr(sys, "stdout", out)
                try:
                    call_command("backup", "-")
                finally:
                    out.flush()

        yield path, run


def test_a_backup_to_standard_output_is_private_and_restores_from_a_pipe(redirected, monkeypatch):
    path, run = redirected
    ada = make_player("ada")
    run()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    ada.delete()

    class Pipe(BytesIO):
        seek = None

        def seekable(self):
            return False

    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=Pipe(path.read_bytes())))
    call_command("restore", "-", verbosity=0)
    assert Player.objects.get().username == "ada"


def test_a_backup_that_fails_leaves_nothing_that_looks_whole(redirected, tmp_path, monkeypatch):
    path, run = redirected
    measure = backup._measure

    def fail_half_way(model):
        if model._meta.label == "games.Game":
            raise OperationalError
        return measure(model)

    monkeypatch.setattr(backup, "_measure", fail_half_way)
    for attempt in (run, lambda: call_command("backup", str(tmp_path / "named"))):
        with pytest.raises(OperationalError):
            attempt()
    assert list(tmp_path.iterdir()) == [path]
    with pytest.raises(EOFError):
        gzip.decompress(path.read_bytes())


def test_large_rows_are_held_a_few_at_a_time(tmp_path):
    level = {"state": "shared", "variant": "tessera", "level": "custom", "bbbv": 1}
    Puzzle.objects.bulk_create(Puzzle(**level, text="x" * 600_000) for _ in range(50))
    tracemalloc.start()
    try:
        save_backup(tmp_path / "large", stream_backup())
        with (tmp_path / "large").open("rb") as file:
            restore_backup(file, replace=True)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 50 * 600_000 / 2
    assert Puzzle.objects.count() == 50
