import os
import sqlite3
import threading
from contextlib import closing, nullcontext, suppress

import pytest
from django.db import OperationalError, connection

from config import cores
from config.database.sqlite import base, checkpoints

pytestmark = [pytest.mark.sqlite, pytest.mark.django_db]


@pytest.fixture
def locked(tmp_path):
    """Our connection to a file, and the other one, which holds the write lock."""
    options = {**connection.settings_dict["OPTIONS"], "timeout": 2}
    path = tmp_path / "db"
    path.symlink_to(tmp_path / "elsewhere")  # where the log then is too
    ours = base.DatabaseWrapper({**connection.settings_dict, "NAME": path, "OPTIONS": options})
    ours.ensure_connection()
    with closing(ours), closing(sqlite3.connect(path, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield ours, other


def begin(database):
    database.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)


@pytest.mark.parametrize("seconds", [0, 0.2])
def test_a_writer_gets_the_lock_after_a_short_or_a_long_wait(locked, seconds):
    ours, other = locked
    release = threading.Timer(seconds, other.rollback)
    release.start()
    begin(ours)
    release.join()
    assert ours.connection.in_transaction
    assert ours.connection.execute("PRAGMA busy_timeout").fetchone() == (2000,)


def test_a_lock_that_is_never_released_is_an_error(locked):
    with pytest.raises(OperationalError, match="locked"):
        begin(locked[0])


@pytest.fixture
def flushes(locked, monkeypatch):
    """For each flush, the rows that another connection could see and lock by then."""
    other = locked[1]
    other.execute("CREATE TABLE filler (number)")
    other.commit()
    seen = []

    def note(log):
        other.execute("BEGIN IMMEDIATE")
        seen.extend(other.execute("SELECT count(*) FROM filler").fetchone())
        other.rollback()

    monkeypatch.setattr(os, "fdatasync", note)
    return seen


def test_a_transaction_is_flushed_once_it_has_let_go_of_the_lock(locked, flushes):
    ours = locked[0]
    begin(ours)
    for _ in range(2):
        with ours.cursor() as cursor:
            cursor.execute("INSERT INTO filler VALUES (1)")
    ours.commit()
    assert flushes == [2]


def test_a_write_outside_a_transaction_is_flushed_and_a_read_is_not(locked, flushes):
    with locked[0].cursor() as cursor:
        cursor.execute("INSERT INTO filler VALUES (1)")
        assert flushes == [1]
        cursor.execute("INSERT INTO filler VALUES (2), (3) RETURNING number").fetchone()
    with locked[0].cursor() as cursor:
        cursor.executemany("INSERT INTO filler VALUES (%s)", [[4], [5]])
    with locked[0].cursor() as cursor:
        cursor.execute("SELECT * FROM filler").fetchall()
    assert flushes == [1, 3, 5]


@pytest.fixture
def short_log(monkeypatch):
    monkeypatch.setattr(base, "LOG_BYTES", 2**18)
    monkeypatch.setattr(base, "CHECKPOINT_GAP_SECONDS", 0)


@pytest.mark.parametrize("in_a_queue", [False, True])
def test_the_log_stays_short_and_loses_nothing(short_log, locked, in_a_queue):
    ours, other = locked
    other.execute("CREATE TABLE filler (bytes)")
    other.commit()
    sizes = []
    for _ in range(20):
        with ours.flushing_later() if in_a_queue else nullcontext():
            begin(ours)
            ours.connection.execute("INSERT INTO filler VALUES (zeroblob(?))", [2**17])
            ours.commit()
        for thread in threading.enumerate():
            if thread.name == "checkpoint":
                thread.join()
        sizes.append(ours.log_path.stat().st_size)
    assert max(sizes) < 3 * base.LOG_BYTES
    assert other.execute("SELECT count(*) FROM filler").fetchone() == (20,)
    assert other.execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_the_log_cannot_start_over_during_a_checkpoint_that_lets_others_write(locked, monkeypatch):
    """A commit that did so could be lost, in SQLite before 3.51.3."""
    ours, other = locked
    other.execute("CREATE TABLE filler (number)")
    other.commit()
    other.execute("PRAGMA busy_timeout = 0")
    connect, seen = sqlite3.connect, []

    def write_before_each_checkpoint(statement):
        if statement == checkpoints.CHECKPOINT:
            # Once all of it has been copied, the next commit would start the log over.
            other.execute(statement).fetchall()
            header, is_written = ours.log_path.read_bytes()[:32], False
            with suppress(sqlite3.OperationalError), other:
                is_written = bool(other.execute("INSERT INTO filler VALUES (1)"))
            seen.append((is_written, ours.log_path.read_bytes()[:32] == header))

    class Watched(sqlite3.Connection):
        def execute(self, statement):
            write_before_each_checkpoint(statement)
            return super().execute(statement)

    monkeypatch.setattr(sqlite3, "connect", lambda path: connect(path, factory=Watched))
    checkpoints.checkpoint(ours.settings_dict["NAME"])
    assert seen == [(True, True), (False, True)]


@pytest.mark.skipif(len(cores.ALL) < 2, reason="With one core, none is kept clear.")
@pytest.mark.parametrize("end", ["commit", "rollback"])
def test_a_slow_process_may_use_the_clear_core_only_while_it_holds_the_lock(locked, end):
    ours, other = locked
    other.rollback()
    cores.stay_off()
    try:
        begin(ours)
        during = os.sched_getaffinity(0)
        getattr(ours, end)()
        assert (len(during), len(os.sched_getaffinity(0))) == (len(cores.ALL), len(cores.ALL) - 1)
    finally:
        cores.let_back()
