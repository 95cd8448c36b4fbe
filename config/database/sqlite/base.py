from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

from config.data_folder import make_private_folder


class DatabaseWrapper(base.DatabaseWrapper):
    """Makes the file and its folder on first use, for their owner alone."""

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        path = Path(conn_params["database"])
        if not self.is_in_memory_db() and not path.exists():
            make_private_folder(path.parent)
            path.touch(0o600)
        return super().get_new_connection(conn_params)
