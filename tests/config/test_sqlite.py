import sqlite3
import threading
from contextlib import closing

import pytest
from django.db import OperationalError, connection

from config.database.sqlite import base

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

    monkeypatch.setattr(base.os, "fdatasync", note)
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


def test_the_log_is_checkpointed_only_under_the_write_lock_and_stays_short(locked, monkeypatch):
    ours, other = locked
    other.rollback()
    checkpoint, held = ours._checkpoint, []

    def noted_checkpoint():
        held.append(ours.connection.in_transaction)
        checkpoint()

    monkeypatch.setattr(ours, "_checkpoint", noted_checkpoint)
    monkeypatch.setattr(base, "CHECKPOINT_GAP_SECONDS", 0)
    ours.connection.execute("CREATE TABLE filler (bytes)")
    for _ in range(7):
        begin(ours)
        ours.connection.execute(
            "INSERT INTO filler VALUES (zeroblob(?))", [base.LOG_BYTES * 3 // 4]
        )
        ours.commit()
    assert held == [True, True]
    assert ours.log_path.stat().st_size == base.LOG_BYTES
    assert other.execute("SELECT count(*) FROM filler").fetchone() == (7,)
