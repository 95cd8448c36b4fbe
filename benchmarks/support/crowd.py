"""Many players on one event loop. Each is as thin as can be, since it shares the server's cores."""

import asyncio
import math
import sqlite3
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from http import HTTPStatus
from typing import Any, NamedTuple
from uuid import UUID

import orjson
import psycopg

from harness.server import Server

Layouts = Callable[[str], list[str]]

HANDSHAKE = (
    b"GET /api/v1/live/ HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\n"
    b"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
# The first byte of a frame.
TEXT, PING, PONG = 0x81, 0x89, 0x8A
# Building and parsing JSON would be a third of a player's work.
BATCH = b'{"type":"moves","game":"%b","seq":%d,"ahead":true,"moves":[%b]}'
REVEAL = b'{"action":"reveal","row":%d,"col":%d}'
BOARD, IN_PLAY = b'"board":["', b'"result":null'
TICK_SECONDS = 0.004

_waiting: dict[int, list[asyncio.Future[None]]] = {}


class Answer(NamedTuple):
    status: int
    body: bytes

    def json(self) -> Any:
        if self.status >= HTTPStatus.BAD_REQUEST:
            raise RuntimeError(f"The server answered {self.status}: {self.body[:300]!r}")
        return orjson.loads(self.body)


class Client:
    """One kept-alive connection to a server on loopback."""

    def __init__(self, server: Server, token: str = "") -> None:
        self.port = server.port
        self.token = token
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    def head(self, method: str, route: str, length: int) -> bytes:
        path = route if route.startswith("/") else f"/api/v1/{route}"
        lines = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", f"Content-Length: {length}"]
        lines += ["Content-Type: application/json"]
        lines += [f"Authorization: Bearer {self.token}"] if self.token else []
        return "\r\n".join([*lines, "", ""]).encode()

    async def ask(self, method: str, route: str, body: object = b"") -> Answer:
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        content = body if isinstance(body, bytes) else orjson.dumps(body)
        writer.write(self.head(method, route, len(content)) + content)
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        if length := head.partition(b"content-length:")[2].partition(b"\r")[0]:
            return Answer(int(head[9:12]), await reader.readexactly(int(length)))
        chunks = []
        while size := int(await reader.readline(), 16):
            chunks.append((await reader.readexactly(size + 2))[:-2])
        await reader.readline()
        return Answer(int(head[9:12]), b"".join(chunks))

    async def become_guest(self) -> None:
        self.token = (await self.ask("POST", "auth/guest/", {})).json()["token"]

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None


class Wire(asyncio.Protocol):
    """Just enough of a WebSocket client. A library's would take as much CPU as the server."""

    _transport: asyncio.Transport

    def __init__(self) -> None:
        self._unread = b""
        self._loop = asyncio.get_running_loop()
        self._answer: asyncio.Future[bytes] = self._loop.create_future()
        self._is_open = False
        self.pushed = 0

    @classmethod
    async def open(cls, client: Client) -> "Wire":
        loop = asyncio.get_running_loop()
        transport, wire = await loop.create_connection(cls, "127.0.0.1", client.port)
        wire._transport = transport
        transport.write(HANDSHAKE)
        await wire._answer
        await wire.ask(orjson.dumps({"type": "hello", "token": client.token}))
        return wire

    def send(self, message: dict[str, Any]) -> None:
        self._write(TEXT, orjson.dumps(message))

    def ask(self, message: bytes) -> "asyncio.Future[bytes]":
        self._answer = self._loop.create_future()
        self._write(TEXT, message)
        return self._answer

    def close(self) -> None:
        self._transport.close()

    def _write(self, kind: int, data: bytes) -> None:
        length = len(data)
        size = b"%c" % (0x80 | length) if length < 126 else b"\xfe" + length.to_bytes(2)
        self._transport.write(b"%c%b\0\0\0\0%b" % (kind, size, data))  # a mask of zeros

    def data_received(self, data: bytes) -> None:
        if not self._is_open:
            assert data.startswith(b"HTTP/1.1 101"), data
            self._is_open = True
            return self._answer.set_result(b"")
        unread = self._unread + data
        while len(unread) >= 2:
            start, size = (4, int.from_bytes(unread[2:4])) if unread[1] == 126 else (2, unread[1])
            if len(unread) < start + size:
                break
            self._receive(unread[0], unread[start : start + size])
            unread = unread[start + size :]
        self._unread = unread
        return None

    def _receive(self, kind: int, data: bytes) -> None:
        if kind == PING:
            self._write(PONG, data)
        elif data.startswith(b'{"type":"race"'):
            self.pushed += 1
        elif kind == TEXT and not self._answer.done():
            self._answer.set_result(data)

    def connection_lost(self, error: Exception | None) -> None:
        if not self._answer.done():
            self._answer.set_exception(ConnectionError("The socket was closed."))


class Player(Client):
    """Starts, plays and wins Tametsi games, one reveal a batch. It reads the stored mines."""

    def __init__(self, server: Server, layouts: Layouts, level: str) -> None:
        super().__init__(server)
        self._layouts = layouts
        self._level = level
        self._game, self._seq, self._cols = b"", 0, 0
        self._board = b""  # as in an answer, from its first cell on. Empty between games.
        self._safe: list[tuple[int, int]] = []
        self.wire: Wire | None = None
        self.latencies: list[float] = []
        self.starts: list[float] = []
        self.counts: Counter[str] = Counter()

    async def go_live(self) -> None:
        """From now on, move over the socket."""
        self.wire = await Wire.open(self)

    def forget(self) -> None:
        """Start measuring afresh, on a new connection: the old one may have been idle too long."""
        self.latencies.clear()
        self.starts.clear()
        self.counts.clear()
        self.close()

    def take_up(self, answer: Answer) -> None:
        game = answer.json()
        self._game, self._seq, self._cols = game["id"].encode(), game["seq"], game["cols"]
        self._board = answer.body.partition(BOARD)[2]
        rows = enumerate(self._layouts(game["id"]))
        cells = [(row, col) for row, line in rows for col, cell in enumerate(line) if cell == "."]
        self._safe = cells[::-1]  # the start is the top-left cell

    async def begin_at(self, share: float) -> None:
        """Join a new game that far through, so that a crowd's games do not all end together."""
        await self._start()
        cells = self._safe[::-1][: 1 + int(share * len(self._safe))]
        while cells and self._board:
            self._read(await self._reveal(cells[:256]))
            del cells[:256]

    async def move(self) -> None:
        if not self._board:
            await self._start()
        row, col = self._safe.pop()
        while self._board[row * (self._cols + len('","')) + col] != ord("."):
            row, col = self._safe.pop()
        began = time.perf_counter()
        answer = await self._reveal([(row, col)])
        self.latencies.append(time.perf_counter() - began)
        self._read(answer)

    def _reveal(self, cells: list[tuple[int, int]]) -> Awaitable[bytes]:
        batch = BATCH % (self._game, self._seq, b",".join(map(REVEAL.__mod__, cells)))
        self._seq += len(cells)
        return self.wire.ask(batch) if self.wire else self._post(batch)

    async def _post(self, batch: bytes) -> bytes:
        return (await self.ask("POST", f"games/{self._game.decode()}/moves/", batch)).body

    def _read(self, answer: bytes) -> None:
        if IN_PLAY in answer:
            self._board = answer.partition(BOARD)[2]
        else:
            assert b'"status":"won"' in answer, answer
            self._board = b""
            self.counts["wins"] += 1

    async def _start(self) -> None:
        kind, began = {"variant": "tametsi", "level": self._level}, time.perf_counter()
        answer = await self.ask("POST", "games/", kind)
        while answer.status == HTTPStatus.SERVICE_UNAVAILABLE:
            self.counts["empty pool"] += 1
            answer = await self.ask("POST", "games/", kind)
        self.starts.append(time.perf_counter() - began)
        self.take_up(answer)

    async def play(self, seconds: float, interval: float = 0, delay: float = 0) -> None:
        due = time.monotonic() + delay
        end = time.monotonic() + seconds
        while due < end:
            if due > time.monotonic():
                await _tick_after(due)
            await self.move()
            due = max(due + interval, time.monotonic())


def _tick_after(moment: float) -> "asyncio.Future[None]":
    """Players who are due together share a timer, which saves a sixth of their work."""
    tick, loop = math.ceil(moment / TICK_SECONDS), asyncio.get_running_loop()
    if tick not in _waiting:
        _waiting[tick] = []
        loop.call_later(tick * TICK_SECONDS - time.monotonic(), _wake, tick)
    _waiting[tick].append(future := loop.create_future())
    return future


def _wake(tick: int) -> None:
    for future in _waiting.pop(tick):
        if not future.cancelled():
            future.set_result(None)


@contextmanager
def stored_layouts(server: Server) -> Iterator[Layouts]:
    url = server.env.get("DATABASE_URL")
    database: Any = (
        psycopg.connect(url, autocommit=True)
        if url
        else sqlite3.connect(server.data_dir / "surefoot.sqlite3", timeout=20)
    )

    def layout_of(game: str) -> list[str]:
        sql = f"SELECT layout FROM games_game WHERE id = '{UUID(game).hex}'"
        return str(database.execute(sql).fetchall()[0][0]).split()

    with closing(database):
        yield layout_of


def percentile(seconds: list[float], share: float) -> float:
    """In milliseconds."""
    return 1000 * sorted(seconds)[int(share * (len(seconds) - 1))]
