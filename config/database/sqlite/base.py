import re
import sqlite3
import time
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

from config.data_folder import make_private_folder

LONGEST_REMEMBERED = 4096
QUICK_TRIES = 100
QUICK_PAUSE_SECONDS = 0.0001


@lru_cache(maxsize=512)
def _with_question_marks(query: str) -> str:
    return re.sub(r"(?<!%)%s", "?", query).replace("%%", "%")


class Cursor(base.SQLiteCursorWrapper):
    """Django rewrites a statement's placeholders each time, which costs half of running it."""

    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        if param_names is None and len(query) < LONGEST_REMEMBERED:
            return _with_question_marks(query)
        return str(super().convert_query(query, param_names=param_names))  # type: ignore[misc]


class DatabaseWrapper(base.DatabaseWrapper):
    """Makes the file and its folder on first use, for their owner alone, and waits less."""

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        path = Path(conn_params["database"])
        if not self.is_in_memory_db() and not path.exists():
            make_private_folder(path.parent)
            path.touch(0o600)
        return super().get_new_connection(conn_params)

    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=Cursor)

    def _start_transaction_under_autocommit(self) -> None:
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
