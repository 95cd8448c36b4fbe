"""Atomic counters that every web process shares. A window opens with its first hit."""

import logging
import sqlite3
import threading
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)


class Count(NamedTuple):
    hits: int
    seconds_left: float


class Counters(Protocol):
    def hit(self, key: str, window: int) -> Count: ...


class FileCounters:
    """For the processes of one machine. A file of its own keeps them off the games' write lock."""

    SWEEP_SECONDS = 600

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = threading.local()
        self._next_sweep = 0.0

    def hit(self, key: str, window: int) -> Count:
        now = time.time()
        database = self._database()
        if now >= self._next_sweep:
            self._next_sweep = now + self.SWEEP_SECONDS
            database.execute("DELETE FROM counter WHERE ends <= ?", [now])
        [(hits, ends)] = database.execute(
            """
            INSERT INTO counter VALUES (:key, 1, :ends) ON CONFLICT (key) DO UPDATE
            SET hits = iif(ends > :now, hits + 1, 1), ends = iif(ends > :now, ends, :ends)
            RETURNING hits, ends
            """,
            {"key": key, "now": now, "ends": now + window},
        )
        return Count(hits, ends - now)

    def _database(self) -> sqlite3.Connection:
        database: sqlite3.Connection | None = getattr(self._thread, "database", None)
        if database is None:
            database = self._thread.database = self._connect()
        return database

    def _connect(self, attempts: int = 20) -> sqlite3.Connection:
        database = sqlite3.connect(self._path, isolation_level=None)
        try:
            database.executescript(
                """
                PRAGMA journal_mode = WAL;
                PRAGMA synchronous = NORMAL;
                CREATE TABLE IF NOT EXISTS counter (key PRIMARY KEY, hits, ends) WITHOUT ROWID;
                """
            )
        except sqlite3.OperationalError:
            # Switching a new file to WAL does not wait for another process doing the same.
            database.close()
            if attempts == 1:
                raise
            time.sleep(0.02)
            return self._connect(attempts - 1)
        return database


class RedisCounters:
    """For any number of machines. While Redis is down, each machine counts for itself."""

    RETRY_SECONDS = 5
    HIT = """
        local hits = redis.call("INCR", KEYS[1])
        if hits == 1 then redis.call("EXPIRE", KEYS[1], ARGV[1]) end
        return {hits, redis.call("PTTL", KEYS[1])}
    """

    def __init__(self, url: str, fallback: Counters) -> None:
        client = redis.Redis.from_url(
            url, socket_timeout=1, socket_connect_timeout=0.25, retry=Retry(NoBackoff(), 0)
        )
        self._hit = client.register_script(self.HIT)
        self._fallback = fallback
        self._retry_at = 0.0

    def hit(self, key: str, window: int) -> Count:
        if time.monotonic() >= self._retry_at:
            try:
                hits, milliseconds_left = self._hit([f"surefoot:limit:{key}"], [window])
                return Count(hits, milliseconds_left / 1000)
            except redis.RedisError as error:
                logger.warning("Counting limits without Redis: %s", type(error).__name__)
                self._retry_at = time.monotonic() + self.RETRY_SECONDS
        return self._fallback.hit(key, window)


@cache
def shared_counters() -> Counters:
    local = FileCounters(settings.DATA_DIR / "limits.sqlite3")
    return RedisCounters(settings.REDIS_URL, local) if settings.REDIS_URL else local
