import math
import re
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, BinaryIO

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from config import cores
from config.data_folder import make_private_folder
from config.database.sqlite.checkpoints import checkpoint, flush_file

LONGEST_REMEMBERED = 4096
QUICK_TRIES = 200
QUICK_PAUSE_SECONDS = 0.0004
# A longer write-ahead log is copied into the database, and cut back to this when it starts over.
LOG_BYTES = 32 * 2**20
# A reader can keep the log from starting over, for as long as a backup takes.
CHECKPOINT_GAP_SECONDS = 0.2


@lru_cache(maxsize=512)
def _with_question_marks(query: str) -> str:
    return re.sub(r"(?<!%)%s", "?", query).replace("%%", "%")


class Cursor(base.SQLiteCursorWrapper):
    database: "DatabaseWrapper"

    def execute(self, query: str, params: Any = None) -> Any:
        super().execute(query, params)
        if self.description is None:
            self.database.flush_changes()
        return self

    def execute_each(self, queries: Iterable[str], params: Iterable[Any]) -> list[int]:
        """In a transaction: the rows that each changes, in half the time that Django would take."""
        run = super(base.SQLiteCursorWrapper, self).execute
        with self.database.wrap_database_errors:
            pairs = zip(map(_with_question_marks, queries), params, strict=True)
            return [run(query, each).rowcount for query, each in pairs]

    def close(self) -> None:
        """A statement that returns rows commits only after the last."""
        super().close()
        self.database.flush_changes()

    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        """Django rewrites a statement's placeholders each time, which costs half of running it."""
        if param_names is None and len(query) < LONGEST_REMEMBERED:
            return _with_question_marks(query)
        return str(super().convert_query(query, param_names=param_names))  # type: ignore[misc]


class DatabaseWrapper(base.DatabaseWrapper):
    """Makes its file for the owner alone, and flushes each commit outside the write lock."""

    _next_checkpoint = 0.0
    _flushes_later = False
    _flushed_changes = 0
    _was_let_back = False
    _log: BinaryIO | None = None  # the file lasts as long as any connection does

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        path = Path(conn_params["database"])
        if not self.is_in_memory_db() and not path.exists():
            make_private_folder(path.parent)
            path.touch(0o600)
        connection = super().get_new_connection(conn_params)
        self._flushed_changes = 0
        connection.execute("PRAGMA synchronous = NORMAL")  # and `flush` after every commit
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        connection.execute(f"PRAGMA journal_size_limit = {LOG_BYTES}")
        return connection

    @cached_property
    def log_path(self) -> Path:
        """SQLite follows links, and keeps the log beside the file itself."""
        return Path(f"{Path(self.settings_dict['NAME']).resolve()}-wal")

    def create_cursor(self, name: str | None = None) -> Any:
        cursor = self.connection.cursor(factory=Cursor)
        cursor.database = self
        return cursor

    @contextmanager
    def flushing_later(self) -> Iterator[None]:
        """The caller flushes the transactions of the block, together."""
        self._flushes_later = True
        try:
            yield
        finally:
            self._flushes_later = False

    def commit(self) -> None:
        super().commit()
        self._leave_clear_core()
        self.flush()

    def rollback(self) -> None:
        super().rollback()
        self._leave_clear_core()

    def close(self) -> None:
        super().close()
        if self._log:
            self._log.close()
            self._log = None

    def _leave_clear_core(self) -> None:
        if self._was_let_back:
            self._was_let_back = False
            cores.stay_off()

    def flush_changes(self) -> None:
        """Those of a statement that was its own transaction."""
        raw = self.connection
        if raw and raw.total_changes != self._flushed_changes and not raw.in_transaction:
            self.flush()

    def flush(self) -> None:
        """All that `synchronous=FULL` adds. But SQLite would keep the write lock meanwhile."""
        if self._flushes_later or self.is_in_memory_db() or not self.connection:
            return
        self._flushed_changes = self.connection.total_changes
        try:
            self._log = self._log or self.log_path.open("rb", 0)
            flush_file(self._log)
        except OSError as error:
            raise OperationalError from error

    def _start_transaction_under_autocommit(self) -> None:
        # Among the other slow processes, it could wait long for a core while it holds the lock.
        self._was_let_back |= cores.let_back()
        if self._is_checkpoint_due():
            self._next_checkpoint = math.inf
            if self._flushes_later:  # the commit queue, which must go on meanwhile
                threading.Thread(target=self._checkpoint, name="checkpoint").start()
            else:
                self._checkpoint()
        self._take_write_lock()

    def _is_checkpoint_due(self) -> bool:
        # The commit queue comes first. Others may hold the lock long, at their lower priority.
        most = LOG_BYTES if self._flushes_later else 2 * LOG_BYTES
        with suppress(OSError):
            is_long = self.log_path.stat().st_size > most
            return is_long and time.monotonic() >= self._next_checkpoint
        return False

    def _checkpoint(self) -> None:
        try:
            checkpoint(Path(self.settings_dict["NAME"]))
        finally:
            self._next_checkpoint = time.monotonic() + CHECKPOINT_GAP_SECONDS

    def _take_write_lock(self) -> None:
        """SQLite waits for the write lock in sleeps far longer than a move holds it."""
        if not self._begin_quickly():
            super()._start_transaction_under_autocommit()  # type: ignore[misc]

    def _begin_quickly(self) -> bool:
        self.connection.execute("PRAGMA busy_timeout = 0")
        try:
            for _ in range(QUICK_TRIES):
                try:
                    self.connection.execute("BEGIN IMMEDIATE")
                    return True
                except sqlite3.OperationalError:
                    time.sleep(QUICK_PAUSE_SECONDS)
            return False
        finally:
            milliseconds = 1000 * self.settings_dict["OPTIONS"]["timeout"]
            self.connection.execute(f"PRAGMA busy_timeout = {milliseconds}")
