"""Atomic counters that every web process shares. A window opens with its first hit."""

import logging
import sqlite3
import threading
import time
from collections.abc import Hashable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import redis
from django.conf import settings

from common.news import impatient_redis
from config.data_folder import make_private_folder

logger = logging.getLogger(__name__)

FAULTS = (redis.RedisError, sqlite3.OperationalError)


class Count(NamedTuple):
    hits: int
    seconds_left: float


class Counters(Hashable, Protocol):
    def hit(self, key: str, window: int, amount: int = 1) -> Count: ...


class FileCounters:
    """For the processes of one machine. A file of its own keeps them off the games' write lock."""

    SWEEP_SECONDS = 600
    # A hit is one statement, so the file is never locked while a thread waits for the interpreter.
    # Triggers copy its result to a table of the connection's own.
    SET_UP = """
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = NORMAL;
        PRAGMA temp_store = MEMORY;
        CREATE TABLE IF NOT EXISTS counter (key PRIMARY KEY, hits, ends) WITHOUT ROWID;
        CREATE TEMP TABLE last_hit AS SELECT 0 AS hits, 0 AS ends;
        CREATE TEMP TRIGGER first_hit AFTER INSERT ON counter
            BEGIN UPDATE last_hit SET hits = new.hits, ends = new.ends; END;
        CREATE TEMP TRIGGER later_hit AFTER UPDATE ON counter
            BEGIN UPDATE last_hit SET hits = new.hits, ends = new.ends; END;
    """
    # Without iif, which the oldest SQLite that Django accepts does not have.
    HIT = """
        INSERT INTO counter VALUES (:key, :amount, :ends) ON CONFLICT (key) DO UPDATE
        SET hits = :amount + CASE WHEN ends > :now THEN hits ELSE 0 END,
            ends = CASE WHEN ends > :now THEN ends ELSE :ends END
    """

    def __init__(self, path: Path | str) -> None:
        self._path = path
        self._thread = threading.local()
        self._next_sweep = 0.0

    def hit(self, key: str, window: int, amount: int = 1) -> Count:
        now = time.time()
        database = self._database()
        if now >= self._next_sweep:
            self._next_sweep = now + self.SWEEP_SECONDS
            database.execute("DELETE FROM counter WHERE ends <= ?", [now])
        database.execute(self.HIT, {"key": key, "amount": amount, "now": now, "ends": now + window})
        [(hits, ends)] = database.execute("SELECT hits, ends FROM last_hit")
        return Count(hits, ends - now)

    def _database(self) -> sqlite3.Connection:
        database: sqlite3.Connection | None = getattr(self._thread, "database", None)
        if database is None:
            database = self._thread.database = self._connect()
        return database

    def _connect(self, attempts: int = 20) -> sqlite3.Connection:
        database = sqlite3.connect(self._path, isolation_level=None)
        try:
            database.executescript(self.SET_UP)
        except sqlite3.OperationalError as error:
            database.close()
            # Switching a new file to WAL does not wait for another process doing the same.
            if attempts == 1 or "locked" not in str(error):
                raise
            time.sleep(0.02)
            return self._connect(attempts - 1)
        return database


class RedisCounters:
    """For any number of machines."""

    HIT = """
        local hits = redis.call("INCRBY", KEYS[1], ARGV[2])
        if redis.call("TTL", KEYS[1]) < 0 then redis.call("EXPIRE", KEYS[1], ARGV[1]) end
        return {hits, redis.call("PTTL", KEYS[1])}
    """

    def __init__(self, options: dict[str, Any]) -> None:
        self._hit = impatient_redis(options).register_script(self.HIT)

    def hit(self, key: str, window: int, amount: int = 1) -> Count:
        hits, milliseconds_left = self._hit([f"surefoot:limit:{key}"], [window, amount])
        return Count(hits, milliseconds_left / 1000)


class WithFallback:
    """Limits must hold, and requests go on, while Redis is down or the disk is full."""

    RETRY_SECONDS = 5

    def __init__(self, counters: Counters, fallback: Counters) -> None:
        self._counters = counters
        self._fallback = fallback
        self._away = threading.Lock()  # held for as long as they are

    def hit(self, key: str, window: int, amount: int = 1) -> Count:
        if not self._away.locked():
            try:
                return self._counters.hit(key, window, amount)
            except FAULTS as error:
                if self._away.acquire(blocking=False):
                    logger.warning("Counting limits locally: %s", error)
                    threading.Thread(target=self._await_return, daemon=True).start()
        return self._fallback.hit(key, window, amount)

    def _await_return(self) -> None:
        """In a thread of its own, so that only the first request waits for a Redis that hangs."""
        while True:
            time.sleep(self.RETRY_SECONDS)
            with suppress(*FAULTS):
                self._counters.hit("probe", 1)
                return self._away.release()


@cache
def shared_counters() -> Counters:
    on_disk = FileCounters(make_private_folder(settings.DATA_DIR) / "limits.sqlite3")
    local = WithFallback(on_disk, FileCounters(":memory:"))
    return WithFallback(RedisCounters(settings.REDIS), local) if settings.REDIS else local
