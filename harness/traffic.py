"""Simulated players for a live server. They read the mines from its database, and so never lose."""

import json
import sqlite3
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from itertools import product
from typing import Any
from uuid import UUID

import psycopg
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from harness.server import Server

RETRY_SECONDS = 0.2
PATIENCE_SECONDS = 90

_querying = threading.Lock()


def query(server: Server, sql: str) -> list[tuple[Any, ...]]:
    """Run a statement straight on the server's database, and give its rows."""
    with _querying:
        if url := server.env.get("DATABASE_URL"):
            with psycopg.connect(url) as postgres:
                cursor = postgres.execute(sql)
                return cursor.fetchall() if cursor.description else []
        path = server.data_dir / "surefoot.sqlite3"
        with closing(sqlite3.connect(path, timeout=20, isolation_level=None)) as sqlite:
            return sqlite.execute(sql).fetchall()


class Player:
    """A guest who plays Tametsi one reveal a request, and sends a request until it is answered."""

    def __init__(self, server: Server, level: str = "beginner") -> None:
        self.server = server
        self._level = level
        self._connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_SECONDS)
        self._headers = {"Content-Type": "application/json"}
        self._safe: list[tuple[int, int]] = []
        self.game: dict[str, Any] = {}
        self.answered: dict[str, list[dict[str, Any]]] = {}
        self.latencies: list[float] = []
        self.failures: Counter[str] = Counter()
        self.use(self.request("POST", "auth/guest/")["token"])

    def use(self, token: str) -> None:
        self.token = token
        self._headers["Authorization"] = f"Bearer {token}"

    def request(self, method: str, route: str, body: object = None) -> Any:
        content = None if body is None else json.dumps(body).encode()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                self._connection.request(method, f"/api/v1/{route}", content, self._headers)
                response = self._connection.getresponse()
                answer = json.loads(response.read() or "null")
            except (OSError, HTTPException):
                self._connection.close()
                self.failures["no answer"] += 1
            else:
                if response.status < HTTPStatus.BAD_REQUEST:
                    return answer
                if response.status != HTTPStatus.SERVICE_UNAVAILABLE:
                    raise RuntimeError(f"{method} {route} was answered with {answer}")
                self.failures[answer["code"]] += 1
            time.sleep(RETRY_SECONDS)
        raise TimeoutError(f"{method} {route} kept failing: {self.failures}")

    def start_game(self) -> None:
        self.game = self.request("POST", "games/", {"variant": "tametsi", "level": self._level})
        self.answered[self.game["id"]] = []
        self._safe = []

    def move(self) -> None:
        """Reveal one more cell, in a new game if the last one is over."""
        if not self.game or self.game["result"]:
            self.start_game()
        game = self.game
        move = {"action": "reveal", **(self._next_cell() if game["seq"] else game["start"])}
        began = time.perf_counter()
        self.game = self.send_batch(game["id"], {"seq": game["seq"], "moves": [move]})
        self.latencies.append(time.perf_counter() - began)
        self.answered[game["id"]].append(move)

    def send_batch(self, game_id: str, batch: dict[str, Any]) -> Any:
        return self.request("POST", f"games/{game_id}/moves/", batch)

    def _next_cell(self) -> dict[str, int]:
        self._safe = self._safe or self._read_safe_cells()
        while True:
            row, col = self._safe.pop()
            if self.game["board"][row][col] == ".":
                return {"row": row, "col": col}

    def _read_safe_cells(self) -> list[tuple[int, int]]:
        sql = f"SELECT layout FROM games_game WHERE id = '{UUID(self.game['id']).hex}'"
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                layout = query(self.server, sql)[0][0].split()
                break
            except psycopg.OperationalError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(RETRY_SECONDS)
        cells = product(range(len(layout)), range(len(layout[0])))
        return [(row, col) for row, col in cells if layout[row][col] == "."]

    def misrecorded_games(self) -> list[str]:
        """The games whose replay is not exactly the moves that were answered. Ends the last one."""
        if self.game and not self.game["result"]:
            self.game = self.request("POST", f"games/{self.game['id']}/resign/")
        return [game for game, moves in self.answered.items() if self._replay(game) != moves]

    def _replay(self, game: str) -> list[dict[str, Any]]:
        moves = self.request("GET", f"games/{game}/replay/")["moves"]
        return [{key: move[key] for key in ("action", "row", "col")} for move in moves]


class Socket:
    """The live connection, a message at a time."""

    def __init__(self, url: str, token: str | None = None, **options: Any) -> None:
        address = f"{url.replace('http', 'ws', 1)}/api/v1/live/"
        options = {
            "open_timeout": PATIENCE_SECONDS,
            "proxy": None,
            "ping_interval": None,
            **options,
        }
        self._closing = ExitStack()
        self.wire = self._closing.enter_context(connect(address, **options))
        self.close = self._closing.close
        self.greeting = self.ask(type="hello", token=token) if token else None

    def send(self, **message: Any) -> None:
        self.wire.send(json.dumps(message))

    def receive(self) -> Any:
        return json.loads(self.wire.recv(PATIENCE_SECONDS))

    def ask(self, **message: Any) -> Any:
        self.send(**message)
        return self.receive()

    def race_when(self, holds: Callable[[Any], object]) -> Any:
        """The first of the races pushed from now on of which this holds."""
        while not holds(race := self.receive()["race"]):
            pass
        return race


class SocketPlayer(Player):
    """Moves over the live connection, which they open again when it breaks."""

    _socket: Socket | None = None

    def send_batch(self, game_id: str, batch: dict[str, Any]) -> Any:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                self._socket = self._socket or Socket(self.server.url, self.token)
                answer = self._socket.ask(type="moves", id=batch["seq"], game=game_id, **batch)
            except (OSError, WebSocketException):
                self._socket = None
                self.failures["no answer"] += 1
            else:
                if answer["type"] == "game":
                    return answer["game"]
                if answer["problem"]["status"] != HTTPStatus.SERVICE_UNAVAILABLE:
                    raise RuntimeError(f"A batch was answered with {answer}")
                self.failures[answer["problem"]["code"]] += 1
            time.sleep(RETRY_SECONDS)
        raise TimeoutError(f"A batch kept failing: {self.failures}")


@contextmanager
def playing(players: Sequence[Player], interval: float) -> Iterator[None]:
    """Each player moves every `interval` seconds, evenly spread, until the block ends."""
    stop = threading.Event()
    errors: list[Exception] = []

    def play(player: Player, due: float) -> None:
        try:
            while not stop.wait(due - time.monotonic()):
                player.move()
                due = max(due + interval, time.monotonic())
        except Exception as error:
            errors.append(error)

    now = time.monotonic()
    threads = [
        threading.Thread(target=play, args=(player, now + interval * place / len(players)))
        for place, player in enumerate(players)
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join()
        if errors:
            raise errors[0]
