"""What one client's Expert reveal costs, against a request that does nothing.

Pings and reveals alternate on one connection to the real server, so both meet the same noise.
"""

import json
from http.client import HTTPConnection
from statistics import fmean, median
from time import perf_counter
from typing import Any

from tests.support.server import Server
from tests.support.services import Postgres

GAMES = 12
# The default set-up. Limits are counted as usual, but allow a benchmark's pace.
DEFAULTS = {
    "SUREFOOT_THROTTLE": "",
    "SUREFOOT_WEB_PROCESSES": "",
    "SUREFOOT_LIMIT_MOVES": "1000000/min",
}


class Client:
    """As thin as a client can be, so that its own work does not flatter the ratio."""

    def __init__(self, port: int) -> None:
        self._connection = HTTPConnection("127.0.0.1", port)
        self._headers = {"Content-Type": "application/json"}
        self.seconds = 0.0
        self._headers["Authorization"] = f"Bearer {self.call('auth/guest/', {})['token']}"

    def call(self, route: str, body: dict[str, Any] | None = None) -> Any:
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        began = perf_counter()
        self._connection.request(method, f"/api/v1/{route}", content, self._headers)
        response = self._connection.getresponse()
        answer = response.read()
        self.seconds = perf_counter() - began
        if response.status >= 300:
            raise RuntimeError(f"{route}: {answer.decode()}")
        return json.loads(answer)


def time_one_game(client: Client, result: dict[str, Any]) -> list[tuple[float, float]]:
    """Win a known board one reveal at a time, with a ping before each."""
    game = client.call("games/", {"puzzle": result["puzzle"]})
    timings = []
    for row, cells in enumerate(result["layout"]):
        for col, cell in enumerate(cells):
            if cell == "." and game["board"][row][col] == ".":
                client.call("ping/")
                ping = client.seconds
                batch = {
                    "seq": game["seq"],
                    "moves": [{"action": "reveal", "row": row, "col": col}],
                }
                game = client.call(f"games/{game['id']}/moves/", batch)
                timings.append((ping, client.seconds))
    assert game["status"] == "won"
    return timings


def measure(name: str, env: dict[str, str]) -> None:
    with Server(DEFAULTS | env) as server:
        server.manage("fill_pool")
        client = Client(server.port)
        game = client.call("games/", {"variant": "tametsi", "level": "expert"})
        result = client.call(f"games/{game['id']}/resign/", {})["result"]
        time_one_game(client, result)  # warms every cache
        timings = [timing for _ in range(GAMES) for timing in time_one_game(client, result)]
    pings, reveals = zip(*timings, strict=True)
    for average in (median, fmean):
        ping, reveal = average(pings) * 1000, average(reveals) * 1000
        print(
            f"{name:<11} {average.__name__.removeprefix('f'):<7}"
            f"ping {ping:.3f} ms   reveal {reveal:.3f} ms   {reveal / ping:.1f}×"
        )


def main() -> None:
    measure("SQLite", {})
    with Postgres(durable=True) as postgres:
        measure("PostgreSQL", {"DATABASE_URL": postgres.create_database()})


if __name__ == "__main__":
    main()
