"""What one client's Expert reveal costs: against a ping, with the look-ahead, and in the release.

Today's server and the first release's run side by side. The three kinds of reveal take turns, so
all meet the same noise, and each reveal follows a ping on its connection.
"""

import sys
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean, median
from typing import Any

from benchmarks.support.client import Client
from benchmarks.support.release import released_tree
from harness.server import Server
from harness.services import Postgres

BOARDS = 6
WARM_UP = 200
# Changing servers at every reveal would leave each cold, which slows a ping most.
REVEALS_A_TURN = 50
TURNS = 30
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
) -> Iterator[tuple[float, float, float]]:
    """Win the boards one reveal at a time, for ever: the seconds of two pings and each reveal."""
    client = Client(server.port)
    for result in cycle(boards):
        game = client.call("games/", {"puzzle": result["puzzle"]})
        while game["result"] is None:
            move = {"action": "reveal", **next_cell(game, result["layout"])}
            # The first also wakes the server, which has idled while the cell was chosen.
            client.call("ping/")
            ping = client.seconds
            client.call("ping/")
            second_ping = client.seconds
            batch = {"seq": game["seq"], "moves": [move], **options}
            game = client.call(f"games/{game['id']}/moves/", batch)
            yield ping, second_ping, client.seconds
        assert game["status"] == "won"


def measure(name: str, release: Path, new_env: dict[str, str], old_env: dict[str, str]) -> None:
    program = [sys.executable, str(release / "manage.py")]
    with Server(DEFAULTS | new_env) as new, Server(DEFAULTS | old_env, program=program) as old:
        new_boards, old_boards = known_boards(new), known_boards(old)
        players = {
            "release": reveals(old, old_boards),
            "today": reveals(new, new_boards),
            "with look-ahead": reveals(new, new_boards, ahead=True),
        }
        timings: dict[str, list[tuple[float, float, float]]] = {label: [] for label in players}
        for player in players.values():
            list(islice(player, WARM_UP))
        for _ in range(TURNS):
            for label, player in players.items():
                timings[label] += islice(player, REVEALS_A_TURN)
    for average in (median, fmean):
        released = average(reveal for *_, reveal in timings["release"])
        for label, turns in timings.items():
            ping, second, reveal = (average(seconds) for seconds in zip(*turns, strict=True))
            print(
                f"{name:<11} {average.__name__.removeprefix('f'):<7}{label:<16}"
                f"ping {1000 * ping:.3f} ms   reveal {1000 * reveal:.3f} ms   "
                f"{reveal / ping:.2f} pings   {reveal / second:.2f} second pings   "
                f"{reveal / released:.2f}× the release's"
            )


def main() -> None:
    with released_tree() as release:
        measure("SQLite", release, {}, {})
        with Postgres(durable=True) as postgres:
            new, old = ({"DATABASE_URL": postgres.create_database()} for _ in range(2))
            measure("PostgreSQL", release, new, old)


if __name__ == "__main__":
    main()
