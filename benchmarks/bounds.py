"""The memory that a long export takes, and how soon oversized input is refused."""

import json
import re
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.support.client import Client
from harness.server import Server
from harness.services import Postgres

GAMES = 50
MOVES = 30_000
# One move a batch, which is the most rows that a game can have.
FILL = f"""
from django.db import connection

first = Game.objects.first()
flag = dict(game=first, elapsed_ms=0, moves=[["flag", 0, 0, None]])
Batch.objects.bulk_create(Batch(seq=seq, **flag) for seq in range({MOVES}))
with connection.cursor() as cursor:
    cursor.execute(
        "INSERT INTO games_batch (game_id, seq, elapsed_ms, moves) "
        "SELECT g.id, b.seq, b.elapsed_ms, b.moves FROM games_game g, games_batch b "
        "WHERE g.id <> b.game_id"
    )
Game.objects.update(seq={MOVES})
"""
EMPTY_LISTS: list[Any] = [[]] * 40_000


def peak_megabytes(server: Server) -> float:
    """The most that any one of the web role's processes has held."""
    web = server.child("web")
    assert web
    statuses = [Path(f"/proc/{each.pid}/status").read_text() for each in (web, *web.children(True))]
    return max(map(int, re.findall(r"VmHWM:\s*(\d+)", "".join(statuses)))) / 1024


def measure(name: str, env: dict[str, str]) -> None:
    with Server(env) as server:
        client = Client(server.port)
        games = [
            client.call("games/", {"variant": "classic", "level": "expert"}) for _ in range(GAMES)
        ]
        oversized: dict[str, tuple[str, dict[str, Any]]] = {
            "layout": ("games/", {"layout": EMPTY_LISTS}),
            "variant": ("games/", {"variant": EMPTY_LISTS}),
            "moves": (f"games/{games[0]['id']}/moves/", {"seq": 0, "moves": EMPTY_LISTS}),
        }
        for field, request in oversized.items():
            answers = [(client.send(*request)[0], client.seconds) for _ in range(9)]
            assert {status for status, _ in answers} == {400}
            took = median(seconds for _, seconds in answers)
            print(f"{name:<11} 40,000 lists as `{field}` are refused in {1000 * took:.1f} ms")

        client.hang_up()
        server.shell(FILL)
        before = peak_megabytes(server)
        _, content = client.send("me/export/")
        assert [len(game["moves"]) for game in json.loads(content)["games"]] == [MOVES] * GAMES
        print(
            f"{name:<11} exporting {len(content) / 2**20:.0f} MB takes {client.seconds:.1f} s, and "
            f"the largest web process from {before:.0f} to {peak_megabytes(server):.0f} MB"
        )


def main() -> None:
    measure("SQLite", {})
    with Postgres() as postgres:
        measure("PostgreSQL", {"DATABASE_URL": postgres.create_database()})


if __name__ == "__main__":
    main()
