"""Reaching the database and bringing its tables up to date, for commands."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext

from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

MIGRATION_LOCK = int.from_bytes(b"surefoot")
RETRY_SECONDS = 0.2


def connect() -> None:
    try:
        connection.ensure_connection()
    except (DatabaseError, OSError) as error:
        cause = str(error).partition("\n")[0]
        raise CommandError(f"The database cannot be reached: {cause}") from None


def migrate() -> None:
    """Machines that start together take turns."""
    connect()
    with closing(connection), _turn() if connection.vendor == "postgresql" else nullcontext():
        call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _turn() -> Iterator[None]:
    """A transaction's lock, on a second connection. Behind a pooler, a session's would outlive us.

    Waiting for it in a transaction would take up a pooled session that the holder may need.
    """
    with closing(connection.copy()) as holder:
        holder.set_autocommit(False)
        with holder.cursor() as cursor:
            while True:
                cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
                cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [MIGRATION_LOCK])
                if cursor.fetchone()[0]:
                    break
                holder.rollback()
                time.sleep(RETRY_SECONDS)
        yield
        holder.rollback()
