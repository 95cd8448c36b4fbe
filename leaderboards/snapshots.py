from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

# Not `atomic()`: on SQLite that takes the write lock, and would hold up every move.
_BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ"}


@contextmanager
def snapshot() -> Iterator[None]:
    """Reads in here see the database as it was at one moment, so rows and ranks agree.

    Inside a transaction, they see what that does.
    """
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN[connection.vendor])
        try:
            yield
        finally:
            # Not ROLLBACK, at which psycopg discards the connection's prepared statements.
            cursor.execute("COMMIT")
