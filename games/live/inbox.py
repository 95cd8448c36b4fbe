"""A socket's messages, each with the time of its arrival."""

import asyncio
import socket
import struct
import sys
import time
from collections import deque
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web

# Beyond this many, a client's messages are left unread.
MAX_READ_AHEAD = 8
# Linux's `struct tcp_info`, as far as `tcpi_last_data_recv`, which counts in ticks of up to 10 ms.
TCP_INFO = struct.Struct("52xI")
TICK_MS = 10

Received = tuple[bytes, float]


class _Borrowed(socket.socket):
    """A transport's socket, which is the transport's to close."""

    def __del__(self) -> None:
        self.detach()


class ArrivalClock:
    """The kernel knows how long a connection's last byte waited for us to read it."""

    def __init__(self, transport: asyncio.Transport | None) -> None:
        self._transport = transport
        self._socket: socket.socket | None = None

    def last(self) -> float:
        """In epoch seconds."""
        transport, waited_ms = self._transport, 0
        if sys.platform == "linux" and transport and not transport.is_closing():
            # uvloop's stand-in would make a socket for each call, which costs more than the call.
            if self._socket is None:
                self._socket = _Borrowed(fileno=transport.get_extra_info("socket").fileno())
            info = self._socket.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, TCP_INFO.size)
            [waited_ms] = TCP_INFO.unpack(info)
        return time.time() - (waited_ms / 1000 if waited_ms > TICK_MS else 0)


class Inbox:
    """A message is read when its turn comes, and the kernel says how long it has waited.

    The kernel knows that only of the last one, so a long wait calls for `read_ahead`. A task that
    always did so would cost a tenth of a move.
    """

    def __init__(self, request: web.BaseRequest, wire: web.WebSocketResponse[Any]) -> None:
        self._arrivals, self._wire = ArrivalClock(request.transport), wire
        self._early: deque[Received | None] = deque()
        self._reading: asyncio.Task[None] | None = None

    async def take(self) -> Received | None:
        """None once the socket is closing."""
        if self._reading:
            self._reading.cancel()
            await asyncio.wait([self._reading])
            self._reading = None
        return self._early.popleft() if self._early else await self._receive()

    def read_ahead(self) -> None:
        """Until the next `take`."""
        self._reading = self._reading or asyncio.create_task(self._keep_reading())

    def close(self) -> None:
        if self._reading:
            self._reading.cancel()

    async def _keep_reading(self) -> None:
        while len(self._early) < MAX_READ_AHEAD and None not in self._early:
            self._early.append(await self._receive())

    async def _receive(self) -> Received | None:
        with suppress(ConnectionError):
            message = await self._wire.receive()
            if message.type is WSMsgType.TEXT or message.type is WSMsgType.BINARY:
                return message.data, self._arrivals.last()
        return None
