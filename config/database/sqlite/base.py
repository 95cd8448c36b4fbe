import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

from config.data_folder import make_private_folder

LONGEST_REMEMBERED = 4096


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
    """Makes the file and its folder on first use, for their owner alone."""

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        path = Path(conn_params["database"])
        if not self.is_in_memory_db() and not path.exists():
            make_private_folder(path.parent)
            path.touch(0o600)
        return super().get_new_connection(conn_params)

    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=Cursor)
