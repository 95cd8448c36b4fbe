"""Moving a race's moments in the server's database, in place of waiting for them."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from uuid import UUID


def move_to(server, race, column, seconds=0):
    """`pacer_at` or `starts_at` comes in so many seconds, unless it has passed."""
    path = server.data_dir / "surefoot.sqlite3"
    with closing(sqlite3.connect(path, timeout=30)) as database, database:
        database.execute("BEGIN IMMEDIATE")
        now = datetime.now(UTC).replace(tzinfo=None)
        database.execute(
            f"UPDATE games_race SET {column} = ? WHERE id = ? AND {column} > ?",
            [str(now + timedelta(seconds=seconds)), UUID(race).hex, str(now)],
        )
