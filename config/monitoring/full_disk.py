"""A full disk fails many things at once, and is worth one line."""

import errno
import logging
import shutil
import sqlite3
import time

import psycopg
from django.conf import settings

MESSAGE = "The disk is full, so nothing can be saved. Free some space: no restart is needed."
QUIET_SECONDS = 60
NO_ROOM_BYTES = 64 * 1024


def is_full_disk(error: BaseException | None) -> bool:
    """Whether that is behind this error."""
    if error is None:
        return False
    if isinstance(error, sqlite3.OperationalError):
        # With no room for a new file, SQLite reports only that it could not open or write it.
        folder = settings.DATA_DIR
        no_room = folder.is_dir() and shutil.disk_usage(folder).free < NO_ROOM_BYTES
        return no_room or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return isinstance(error, psycopg.errors.DiskFull) or is_full_disk(
        error.__cause__ or error.__context__
    )


class OneLineForAFullDisk(logging.Filter):
    _quiet_until = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        parts = [*(record.exc_info or ()), *(record.args or ())]
        if not any(isinstance(part, BaseException) and is_full_disk(part) for part in parts):
            return True
        if time.monotonic() < self._quiet_until:
            return False
        self._quiet_until = time.monotonic() + QUIET_SECONDS
        record.levelno, record.levelname = logging.ERROR, "ERROR"
        record.msg, record.args, record.exc_info = MESSAGE, (), None
        return True
