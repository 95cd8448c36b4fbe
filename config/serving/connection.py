"""A client's connection: what uvicorn's lacks in deadlines, bounds and the time of arrival."""

import asyncio
import re
import resource
import socket
import struct
import sys
import time
from typing import Any, cast

from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from config.api.bodies import ARRIVED

# In the scope of each request.
CONNECTION = "surefoot.connection"
MAX_HEAD_BYTES = 64 * 1024
# A client has CLIENT_SECONDS to send or to read this much.
STRIDE_BYTES = 64 * 1024
# For the database, the logs and the like.
SPARE_FILES = 128
UPGRADE_HEADER = re.compile(rb"\r\nupgrade:[^\r]*", re.IGNORECASE)
# Linux's `struct tcp_info`, as far as `tcpi_last_data_recv`, which counts in ticks of up to 10 ms.
TCP_INFO = struct.Struct("52xI")
TICK_MS = 10


def max_connections() -> int:
    """Each may need a second file, for an answer that waits to be read."""
    return (resource.getrlimit(resource.RLIMIT_NOFILE)[0] - SPARE_FILES) // 2


class Connection(HttpToolsProtocol):
    _sending: asyncio.TimerHandle | None = None
    _reading: asyncio.TimerHandle | None = None
    _in_head = True
    _received = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.active_at = time.monotonic()
        self._socket = transport.get_extra_info("socket")
        # With little buffered here or in the kernel, a client that stops reading is soon noticed.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, STRIDE_BYTES)
        transport.set_write_buffer_limits(0)
        self._await_request()
        if len(self.connections) > max_connections():
            self._drop_the_longest_silent()

    def connection_lost(self, exc: Exception | None) -> None:
        _cancel(self._sending)
        _cancel(self._reading)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self.active_at = time.monotonic()
        self._received += len(data)
        if self._in_head:
            # httptools drops the body of a request that offers HTTP/2, as Java's and curl's may.
            head, gap, body = data.partition(b"\r\n\r\n")
            data = UPGRADE_HEADER.sub(b"", head) + gap + body
        super().data_received(data)
        if self._in_head:
            if self._received > MAX_HEAD_BYTES and not self.transport.is_closing():
                self.send_400_response("The request's headers are too long.")
            elif self._received and not self._sending:
                self._await_request()
        elif not self._sending or (self._received >= STRIDE_BYTES and self._wants_body()):
            self._received = 0
            self._await_request()

    def on_headers_complete(self) -> None:
        self._in_head = False
        cast(dict[str, Any], self.scope)[CONNECTION] = self
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._in_head, self._received = True, 0
        _cancel(self._sending)
        self._sending = None
        cast(dict[str, Any], self.scope)[ARRIVED] = self._last_arrival()
        super().on_message_complete()
        if self.cycle.response_complete:  # it was refused unread
            self._await_request()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._reading = self._deadline()

    def resume_writing(self) -> None:
        super().resume_writing()
        self.active_at = time.monotonic()
        _cancel(self._reading)

    def _wants_body(self) -> bool:
        return bool(self.cycle) and not self.cycle.response_complete

    def _await_request(self) -> None:
        _cancel(self._sending)
        self._sending = self._deadline()

    def _deadline(self) -> asyncio.TimerHandle:
        return self.loop.call_later(settings.CLIENT_SECONDS, self.transport.abort)

    def _last_arrival(self) -> float:
        """The kernel knows how long the last byte has waited for this process to read it."""
        if sys.platform != "linux":
            return time.time()
        info = self._socket.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, TCP_INFO.size)
        waited_ms: int = TCP_INFO.unpack(info)[0]
        return time.time() - (waited_ms / 1000 if waited_ms > TICK_MS else 0)

    def _drop_the_longest_silent(self) -> None:
        """Refusing the newcomer instead would let idle connections shut everyone out."""
        connections = cast(set[Connection], self.connections)
        oldest = min(connections, key=lambda connection: connection.active_at)
        connections.discard(oldest)
        oldest.transport.abort()


def _cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer:
        timer.cancel()
