"""Reaching the database and bringing its tables up to date, for commands."""

from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

MIGRATION_LOCK = int.from_bytes(b"surefoot")


def connect() -> None:
    try:
        connection.ensure_connection()
    except (DatabaseError, OSError) as error:
        cause = str(error).partition("\n")[0]
        raise CommandError(f"The database cannot be reached: {cause}") from None


def migrate() -> None:
    """Machines that start together take turns."""
    connect()
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
    try:
        call_command("migrate", interactive=False, verbosity=0)
    finally:
        connection.close()
        if connection.vendor == "postgresql":
            connection.close_pool()  # type: ignore[attr-defined]  # this lets go of the lock
