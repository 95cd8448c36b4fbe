import sqlite3
import threading
from contextlib import closing

import pytest
from django.db import OperationalError, connection

from config.database.sqlite.base import DatabaseWrapper

pytestmark = [pytest.mark.sqlite, pytest.mark.django_db]


@pytest.fixture
def locked(tmp_path):
    """Our connection to a file, and the other one, which holds the write lock."""
    options = {**connection.settings_dict["OPTIONS"], "timeout": 2}
    path = tmp_path / "db"
    ours = DatabaseWrapper({**connection.settings_dict, "NAME": path, "OPTIONS": options})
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
