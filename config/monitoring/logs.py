"""Log lines that hold no token and no layout.

The text of an exception can quote anything: a database error repeats the row that it refused. So
an exception is logged as its class and its frames, and its text only when it is about the network
or the disk. Patterns then catch what a message itself might carry.
"""

import json
import logging
import re
import sqlite3
import traceback
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any

import psycopg
import redis

HIDDEN = "[hidden]"
SECRETS = re.compile(
    r"""
      sf_[\w-]{20,}                      # a token
    | (?<=token=)[^\s&]+                 # the link that resets a password
    | (?<=://)[^\s/@]*:[^\s/]+(?=@)      # the password in a URL
    | [.*]{4,}(?:(?:\\n|[\s'",])+[.*]+)* # the rows of a layout
    """,
    re.VERBOSE,
)
ABOUT_THE_MACHINE = (
    OSError,
    psycopg.OperationalError,
    redis.ConnectionError,
    redis.TimeoutError,
    sqlite3.OperationalError,
)
# Celery puts these into its messages.
TASK_VALUES = {"args", "exc", "kwargs", "return_value", "traceback"}


def _describe(error: BaseException) -> str:
    name = type(error).__name__
    if isinstance(error, ABOUT_THE_MACHINE):
        first_line = str(error).partition("\n")[0]
        return f"{name}: {first_line}"
    return name


def _message(record: logging.LogRecord) -> str:
    if isinstance(record.args, Mapping):
        values = {k: HIDDEN if k in TASK_VALUES else v for k, v in record.args.items()}
        return str(record.msg) % values
    message, *args = (
        _describe(part) if isinstance(part, BaseException) else part
        for part in (record.msg, *(record.args or ()))
    )
    return str(message) % tuple(args) if args else str(message)


def _trace(error: BaseException | None) -> Iterator[str]:
    """The error and each of its causes, innermost frame first."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield SECRETS.sub(HIDDEN, _describe(error))
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            yield f"  {frame.f_code.co_filename}:{line} in {frame.f_code.co_name}"
        error = error.__cause__ or error.__context__


def _entry(record: logging.LogRecord) -> dict[str, Any]:
    entry = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "pid": record.process,
        "message": SECRETS.sub(HIDDEN, _message(record)),
        **getattr(record, "fields", {}),
    }
    if record.exc_info:
        entry["exception"] = list(_trace(record.exc_info[1]))
    return entry


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_entry(record))


class TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = _entry(record)
        line = "{time} {level} {logger}: {message}".format_map(entry)
        return "\n".join([line, *entry.get("exception", ())])


class NoMalformedRequests(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        """Of aiohttp's errors, only those of its parser carry the status that they earn."""
        return not (record.exc_info and getattr(record.exc_info[1], "code", None) == 400)
