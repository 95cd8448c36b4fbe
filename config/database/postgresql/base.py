import select
from typing import Any

import psycopg
from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    """Works at once when the server is back, and behind a pooler in transaction mode."""

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        if _is_pooled(connection):
            # The next transaction may run in a session that never prepared the statement.
            connection.prepare_threshold = None
        return connection

    def chunked_cursor(self) -> Any:
        """Outside a transaction, a pooler would lose the server's cursor between two fetches."""
        return super().chunked_cursor() if self.in_atomic_block else self.cursor()

    def close_if_unusable_or_obsolete(self) -> None:
        """Django calls this before each request."""
        if self.connection and not self.in_atomic_block and _was_hung_up_on(self.connection):
            self.close()
        super().close_if_unusable_or_obsolete()


def _is_pooled(connection: psycopg.Connection[Any]) -> bool:
    """A pooler greets its clients with a process id of its own making."""
    with connection.transaction():
        [(process,)] = connection.execute("SELECT pg_backend_pid()")
    return bool(process != connection.info.backend_pid)


def _was_hung_up_on(connection: psycopg.Connection[Any]) -> bool:
    """An idle connection has nothing to read but a goodbye. Looking costs no round trip."""
    if connection.closed:
        return True
    poll = select.poll()
    poll.register(connection, select.POLLIN)
    return bool(poll.poll(0))
