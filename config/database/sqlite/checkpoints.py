"""Copying the write-ahead log into the database, so that it can start over.

SQLite's automatic checkpoints will not do. Before 3.51.3, one that begins just as another
connection starts the log over can lose commits (the WAL-reset bug). And beside steady writers they
never catch up.
"""

import os
import sqlite3
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import BinaryIO

CHECKPOINT = "PRAGMA wal_checkpoint(PASSIVE)"


def flush_file(file: BinaryIO | int) -> None:
    getattr(os, "fdatasync", os.fsync)(file)


def checkpoint(database: Path) -> None:
    """Most of it beside the writers, and the rest under the write lock. It may fail, harmlessly."""
    with (
        suppress(sqlite3.OperationalError, OSError),
        closing(sqlite3.connect(database)) as holder,
        closing(sqlite3.connect(database)) as copier,
    ):
        # A reader keeps the log from starting over, or else any of it from being copied.
        holder.executescript("BEGIN; SELECT count(*) FROM sqlite_master;")
        [(is_taken, _, _)] = copier.execute(CHECKPOINT)
        if is_taken:
            return
        flush_file(_descriptor_of(database))  # or SQLite would, under the lock
        holder.rollback()
        holder.execute("BEGIN IMMEDIATE")
        copier.execute(CHECKPOINT).fetchall()


@cache
def _descriptor_of(database: Path) -> int:
    """Never closed, for that would release SQLite's locks on the file."""
    return os.open(database, os.O_RDONLY)
