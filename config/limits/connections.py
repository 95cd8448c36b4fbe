"""What HTTP clients may take of a front: time, connections and memory."""

import asyncio
import resource
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from aiohttp.web import RequestHandler, Server
from django.conf import settings

from config.api.errors import Overloaded

# A client has CLIENT_SECONDS to send or to read this much.
STRIDE_BYTES = 64 * 1024
# Longer than a load balancer's usual minute, so that it is the one to close.
IDLE_SECONDS = 75
# For the database, the lanes, the logs and the like.
SPARE_FILES = 128


class Deadlines:
    """The connections that are waiting for their clients, the longest silent first."""

    def __init__(self) -> None:
        self._due: dict[RequestHandler, float] = {}
        # Each may need a second file, for an answer that waits to be read.
        self._most = (resource.getrlimit(resource.RLIMIT_NOFILE)[0] - SPARE_FILES) // 2

    def accept(self, server: Server) -> RequestHandler:
        # Refusing the newcomer instead would let idle connections shut everyone out.
        is_full = len(server.connections) >= self._most
        if is_full and (silent := next((each for each in self._due if each.transport), None)):
            self.cut_off(silent)
        connection = server()
        self.expect_stride(connection)
        return connection

    def expect_stride(self, connection: RequestHandler) -> None:
        self.lift(connection)
        self._due[connection] = time.monotonic() + settings.CLIENT_SECONDS

    def expect_request(self, connection: RequestHandler) -> None:
        self.lift(connection)
        self._due[connection] = time.monotonic() + IDLE_SECONDS

    def lift(self, connection: RequestHandler) -> None:
        self._due.pop(connection, None)

    def cut_off(self, connection: RequestHandler) -> None:
        self.lift(connection)
        if connection.transport:
            connection.transport.abort()

    async def enforce(self) -> None:
        seen: set[RequestHandler] = set()
        while True:
            await asyncio.sleep(1)
            now = time.monotonic()
            for connection, due in list(self._due.items()):
                # One that was accepted a moment ago has no transport yet.
                if now > due or (connection in seen and not connection.transport):
                    self.cut_off(connection)
            seen = set(self._due)


class MemoryBudget:
    """For large bodies and waiting requests. Moves need none of it."""

    def __init__(self, free_bytes: int = 64 * 2**20) -> None:
        self.free_bytes = free_bytes

    @contextmanager
    def claim(self) -> Iterator[Callable[[int], None]]:
        """Gives the function by which one request says how many bytes it now holds."""
        held = 0

        def hold(size: int) -> None:
            nonlocal held
            if size - held > self.free_bytes:
                raise Overloaded
            self.free_bytes, held = self.free_bytes + held - size, size

        try:
            yield hold
        finally:
            self.free_bytes += held
