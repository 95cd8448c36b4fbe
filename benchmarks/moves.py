"""What one client's Expert reveal costs over HTTP, against a ping, with and without the look-ahead.

The two take turns, so they meet the same noise, and each reveal follows a ping on its connection.
"""

from collections.abc import Iterator
from itertools import cycle, islice
from statistics import median
from typing import Any

from benchmarks.support.client import Client
from harness.server import Server
from harness.services import Postgres

BOARDS = 6
WARM_UP = 100
REVEALS_A_TURN = 50
TURNS = 10
# The default set-up. Limits are counted as usual, but allow a benchmark's pace.
DEFAULTS = {
    "SUREFOOT_THROTTLE": "",
    "SUREFOOT_WEB_PROCESSES": "",
    "SUREFOOT_LIMIT_MOVES": "1000000/min",
    "SUREFOOT_LIMIT_OTHER": "1000000/min",
}


def known_boards(server: Server) -> list[dict[str, Any]]:
    """The results of a few resigned games, which hold their layouts."""
    client, results = Client(server.port), []
    for _ in range(BOARDS):
        game = client.call("games/", {"variant": "tametsi", "level": "expert"})
        results.append(client.call(f"games/{game['id']}/resign/", {})["result"])
    # So that no worker is making boards while moves are timed.
    server.manage("fill_pool")
    return results


def next_cell(game: dict[str, Any], layout: list[str]) -> dict[str, int]:
    """A cell that the screen proves, as a player would choose, or else any safe one."""
    if not game["seq"]:
        return dict(game["start"])
    hidden = [
        (row, col)
        for row, symbols in enumerate(game["board"])
        for col, symbol in enumerate(symbols)
        if symbol == layout[row][col] == "."
    ]
    ahead = game.get("ahead")
    row, col = next(
        (cell for cell in hidden if ahead and ahead[cell[0]][cell[1]] != "."), hidden[0]
    )
    return {"row": row, "col": col}


def reveals(
    server: Server, boards: list[dict[str, Any]], **options: bool
) -> Iterator[tuple[float, float]]:
    """Win the boards one reveal at a time, for ever: the seconds of a ping and of each reveal."""
    client = Client(server.port)
    for result in cycle(boards):
        game = client.call("games/", {"puzzle": result["puzzle"]})
        while game["result"] is None:
            move = {"action": "reveal", **next_cell(game, result["layout"])}
            # The first only wakes the server, which has idled while the cell was chosen.
            client.call("ping/")
            client.call("ping/")
            ping = client.seconds
            batch = {"seq": game["seq"], "moves": [move], **options}
            game = client.call(f"games/{game['id']}/moves/", batch)
            yield ping, client.seconds
        assert game["status"] == "won"


def measure(name: str, env: dict[str, str]) -> None:
    with Server(DEFAULTS | env) as server:
        boards = known_boards(server)
        players = {"plain": reveals(server, boards), "ahead": reveals(server, boards, ahead=True)}
        timings: dict[str, list[tuple[float, float]]] = {label: [] for label in players}
        for _ in range(TURNS):
            for label, player in players.items():
                timings[label] += islice(player, REVEALS_A_TURN)
    for label, times in timings.items():
        ping, reveal = (1000 * median(each) for each in zip(*times[WARM_UP:], strict=True))
        print(f"{name}, {label}: ping {ping:.2f} ms, reveal {reveal:.2f} ms, {reveal / ping:.1f}×")


def main() -> None:
    measure("SQLite", {})
    with Postgres(durable=True) as postgres:
        measure("PostgreSQL", {"DATABASE_URL": postgres.create_database()})


if __name__ == "__main__":
    main()
