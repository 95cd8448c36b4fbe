import select
from typing import Any

import psycopg
from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    """Fails at once while the server is down, and works at once when it is back.

    The pool alone would hold every request for its whole timeout during an outage, and afterwards
    lend each dead connection once more.
    """

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if pool := self.pool:  # type: ignore[attr-defined]
            while pool.get_stats()["pool_available"]:
                connection = super().get_new_connection(conn_params)
                if not _was_hung_up_on(connection):
                    return connection
                connection.close()
                pool.putconn(connection)
            psycopg.connect(**conn_params).close()
        return super().get_new_connection(conn_params)


def _was_hung_up_on(connection: psycopg.Connection[Any]) -> bool:
    """An idle connection has nothing to read but a goodbye. Looking costs no round trip."""
    poll = select.poll()
    poll.register(connection, select.POLLIN)
    return bool(poll.poll(0))
