"""Many players on one event loop. Each is as thin as can be, since it shares the server's cores."""

import asyncio
import json
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http import HTTPStatus
from typing import Any, NamedTuple
from uuid import UUID

import psycopg

from harness.server import Server

Layouts = Callable[[str], list[str]]


class Answer(NamedTuple):
    status: int
    body: bytes

    def json(self) -> Any:
        if self.status >= HTTPStatus.BAD_REQUEST:
            raise RuntimeError(f"The server answered {self.status}: {self.body[:300]!r}")
        return json.loads(self.body)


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
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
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


class Player(Client):
    """Starts, plays and wins Tametsi games, one reveal a request. It reads the stored mines."""

    def __init__(self, server: Server, layouts: Layouts, level: str) -> None:
        super().__init__(server)
        self._layouts = layouts
        self._level = level
        self._game: dict[str, Any] = {}
        self._safe: list[tuple[int, int]] = []
        self.latencies: list[float] = []
        self.counts: Counter[str] = Counter()

    def forget(self) -> None:
        """Start measuring afresh, on a new connection: the old one may have been idle too long."""
        self.latencies.clear()
        self.counts.clear()
        self.close()

    async def move(self) -> None:
        if not self._game or self._game["result"]:
            await self._start()
        game = self._game
        row, col = self._safe.pop()
        while game["board"][row][col] != ".":
            row, col = self._safe.pop()
        batch = {"seq": game["seq"], "moves": [{"action": "reveal", "row": row, "col": col}]}
        began = time.perf_counter()
        answer = await self.ask("POST", f"games/{game['id']}/moves/", batch)
        self.latencies.append(time.perf_counter() - began)
        self._game = answer.json()
        self.counts["wins"] += self._game["status"] == "won"

    async def _start(self) -> None:
        kind = {"variant": "tametsi", "level": self._level}
        answer = await self.ask("POST", "games/", kind)
        while answer.status == HTTPStatus.SERVICE_UNAVAILABLE:
            self.counts["empty pool"] += 1
            answer = await self.ask("POST", "games/", kind)
        self._game = answer.json()
        rows = enumerate(self._layouts(self._game["id"]))
        cells = [(row, col) for row, line in rows for col, cell in enumerate(line) if cell == "."]
        self._safe = cells[::-1]  # the start is the top-left cell

    async def play(self, seconds: float, interval: float = 0, delay: float = 0) -> None:
        due = time.monotonic() + delay
        end = time.monotonic() + seconds
        while (now := time.monotonic()) < end:
            if due > now:
                await asyncio.sleep(due - now)
            await self.move()
            due = max(due + interval, time.monotonic())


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
