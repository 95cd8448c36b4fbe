"""What other clients cost a player: stalled uploads, slow downloads and every heavy request.

The server is on loopback, with its default settings and limits. Then come the memory that a large
export takes, and the time to refuse oversized input.
"""

import argparse
import asyncio
import json
import socket
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http import HTTPStatus
from itertools import product
from random import Random
from statistics import median
from typing import Any, NamedTuple

import uvloop

from benchmarks.support.crowd import Client, Player, percentile, stored_layouts
from benchmarks.support.servers import add_database_option, serving
from harness.server import Server
from puzzles.engine.notation.described import write_described
from puzzles.engine.notation.sketch import sketch

STALLED_UPLOADS = 50
SLOW_DOWNLOADS = 8
LONG_GAMES = 50
MOVES_A_SECOND = 20
LONGEST_WAIT_SECONDS = 40
GOALS = {"p95": 3, "megabytes": 200, "refusal_ms": 50}
LARGE_FILE = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"
ACCOUNT = {"username": "neighbour", "password": "nine by nine, ten mines"}

# Finished games of 30,000 moves each, stored directly, since playing them would take minutes.
STORE_LONG_GAMES = """
from uuid import uuid4
game = Game.objects.get(pk="{game}")
moves = [["flag" if n % 2 else "clear", 0, 0, 0] for n in range(250)]
for copy in range({count}):
    game.pk, game.seq, game._state.adding = uuid4(), 30_000, True
    game.save()
    Batch.objects.bulk_create(
        Batch(game=game, seq=seq, elapsed_ms=0, moves=moves) for seq in range(0, 30_000, 250)
    )
print(game.pk)
"""


class Chore(NamedTuple):
    """A request that one neighbour sends again as soon as it is answered and allowed."""

    name: str
    client: Client
    method: str
    route: str
    body: object = b""

    async def repeat(self, statuses: Counter[int]) -> None:
        while True:
            status = (await self.client.ask(self.method, self.route, self.body)).status
            statuses[status] += 1
            await asyncio.sleep(1 if status == HTTPStatus.TOO_MANY_REQUESTS else 0)


async def guest(server: Server) -> Client:
    client = Client(server)
    await client.become_guest()
    return client


async def tangled_game(client: Client) -> str:
    """A 100 × 100 board with numbers scattered all over it, which makes a hint slow."""
    size = {"variant": "classic", "level": "custom", "rows": 100, "cols": 100, "mines": 3000}
    game = (await client.ask("POST", "games/", size)).json()
    moves = f"games/{game['id']}/moves/"
    first = {"seq": 0, "moves": [{"action": "reveal", "row": 0, "col": 0}]}
    (await client.ask("POST", moves, first)).json()
    layout = (await client.ask("POST", f"games/{game['id']}/resign/")).json()["result"]["layout"]
    game = (await client.ask("POST", "games/", {"variant": "classic", "layout": layout})).json()
    cells = [
        {"action": "reveal", "row": row, "col": col}
        for row, col in product(range(0, 100, 2), repeat=2)
        if layout[row][col] == "."
    ]
    for start in range(0, len(cells), 250):
        batch = {"seq": start, "moves": cells[start : start + 250]}
        (await client.ask("POST", f"games/{game['id']}/moves/", batch)).json()
    return str(game["id"])


async def long_games(server: Server, client: Client) -> str:
    body = {"variant": "classic", "layout": ["*...", "....", "....", "...."]}
    game = (await client.ask("POST", "games/", body)).json()["id"]
    (await client.ask("POST", f"games/{game}/resign/")).json()
    return server.shell(STORE_LONG_GAMES.format(game=game, count=LONG_GAMES))


async def analysis_and_replay(client: Client, tangled: str) -> tuple[dict[str, Any], bytes]:
    """The tangled game's position, and a replay of a large board that has been won."""
    game = (await client.ask("GET", f"games/{tangled}/")).json()
    layout = ["*" + "." * 99, *["." * 100] * 99]
    won = (await client.ask("POST", "games/", {"variant": "classic", "layout": layout})).json()
    moves = {"seq": 0, "moves": [{"action": "reveal", "row": 99, "col": 99}]}
    (await client.ask("POST", f"games/{won['id']}/moves/", moves)).json()
    replay = await client.ask("GET", f"games/{won['id']}/evf/")
    return {"board": game["board"], "mines": game["mines"]}, replay.body


async def workshop_chores(server: Server) -> list[Chore]:
    """Verdicts on a large draft, a large picture to finish, and a size that is too dense."""
    editor, artist = await guest(server), await guest(server)
    rows = ["".join(Random(row).choices("*.o", (3, 6, 1), k=20)) for row in range(11)]
    draft = {"board": write_described(sketch("squares", " ".join(rows)))}
    edited = (await editor.ask("POST", "designs/", draft)).json()["id"]
    drawn = (await artist.ask("POST", "designs/", draft)).json()["id"]
    dense = {"variant": "noguess", "level": "custom", "rows": 100, "cols": 100, "mines": 6000}
    return [
        Chore("verdicts", editor, "PUT", f"designs/{edited}/", draft),
        Chore("finishing", artist, "POST", f"designs/{drawn}/finish/", {"grade": "hard"}),
        Chore("dense sizes", await guest(server), "POST", "games/", dense),
    ]


async def chores(server: Server, collector: Client) -> list[Chore]:
    hinted = await guest(server)
    tangled, long = await tangled_game(hinted), await long_games(server, collector)
    (await Client(server).ask("POST", "auth/register/", ACCOUNT)).json()
    position, replay = await analysis_and_replay(hinted, tangled)
    rare = {"variant": "tametsi", "level": "expert", "grade": "hard"}
    leaderboard = "leaderboards/tametsi/expert/?page_size=100"
    return [
        Chore("hints", hinted, "POST", f"games/{tangled}/hint/"),
        Chore("replays", await guest(server), "GET", f"games/{long}/replay/"),
        Chore("reviews", await guest(server), "GET", f"games/{long}/review/"),
        Chore("measures", await guest(server), "GET", f"games/{long}/measures/"),
        Chore("analysis", await guest(server), "POST", "analysis/", position),
        Chore("imports", await guest(server), "POST", "replays/", replay),
        Chore("bad imports", await guest(server), "POST", "replays/", replay[:60] + bytes(2**19)),
        Chore("exports", Client(server, collector.token), "GET", "me/export/"),
        Chore("schema", Client(server), "GET", "/api/schema/"),
        Chore("sign-ins", Client(server), "POST", "auth/login/", ACCOUNT),
        Chore("leaderboards", await guest(server), "GET", leaderboard),
        Chore("practice", await guest(server), "POST", "practice/", {**rare, "count": 20}),
        *await workshop_chores(server),
        Chore("rare boards", await guest(server), "POST", "games/", rare),
    ]


@contextmanager
def slow_clients(client: Client) -> Iterator[None]:
    requests = [client.head("POST", "games/", 100) + b"{"] * STALLED_UPLOADS
    requests += [client.head("GET", LARGE_FILE, 0)] * SLOW_DOWNLOADS
    requests += [client.head("GET", "me/export/", 0)] * 4
    with ExitStack() as stack:
        for request in requests:
            connection = stack.enter_context(socket.socket())
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            connection.connect(("127.0.0.1", client.port))
            connection.sendall(request)
        yield


async def p95(players: list[Player], seconds: float, afresh: bool = True) -> list[float]:
    """They move in turn."""
    for player in players if afresh else ():
        player.forget()
    gap = 1 / MOVES_A_SECOND
    delays = (gap * place / len(players) for place in range(len(players)))
    await asyncio.gather(*(each.play(seconds, gap, next(delays)) for each in players))
    return [percentile(player.latencies, 0.95) for player in players]


async def beside_neighbours(
    players: list[Player], collector: Client, work: list[Chore], seconds: float
) -> bool:
    await p95(players, 1)
    alone = await p95(players, seconds)
    statuses: dict[str, Counter[int]] = {chore.name: Counter() for chore in work}
    with slow_clients(collector):
        tasks = [asyncio.create_task(chore.repeat(statuses[chore.name])) for chore in work]
        beside = await p95(players, seconds)
        # Heavy requests wait their turn, and one that was never served has not been measured.
        # An export is served all the while, and may not end.
        awaited = [counts for name, counts in statuses.items() if name != "exports"]
        for _ in range(LONGEST_WAIT_SECONDS):
            if not all(awaited):
                beside = await p95(players, 1, afresh=False)
        for task, chore in zip(tasks, work, strict=True):
            if task.done():
                task.result()
            task.cancel()
            chore.client.close()
    for player, quiet, busy in zip(players, alone, beside, strict=True):
        print(
            f"  a move's p95 by {'socket' if player.wire else 'HTTP'}: {quiet:.1f} ms alone,"
            f" {busy:.1f} ms beside them, {busy / quiet:.1f}×"
        )
    print("   ", "; ".join(f"{name} {dict(counts)}" for name, counts in statuses.items()))
    is_fair = all(busy <= GOALS["p95"] * quiet for quiet, busy in zip(alone, beside, strict=True))
    return all(awaited) and is_fair


async def export(server: Server, collector: Client) -> bool:
    began, peak = time.monotonic(), 0
    asking = asyncio.create_task(collector.ask("GET", "me/export/"))
    processes = server.processes("web")
    while not asking.done():
        peak = max(peak, *(process.memory_info().rss for process in processes))
        await asyncio.sleep(0.05)
    seconds, body = time.monotonic() - began, asking.result().body
    assert body.count(b'"action"') == LONG_GAMES * 30_000
    print(
        f"  an export of {len(body) / 2**20:.0f} MB in {seconds:.0f} s:"
        f" the largest web process took {peak / 2**20:.0f} MB"
    )
    return peak <= GOALS["megabytes"] * 2**20


async def refusals(client: Client) -> bool:
    lists = json.dumps({"variant": "classic", "layout": [[]] * 40_000}, separators=(",", ":"))
    passed = True
    for name, route, body in [
        ("a layout of 40,000 lists", "games/", lists.encode()),
        ("a body of 5 MB", "games/", bytes(5 * 2**20)),
        ("a file of 2 MB", "games/upload/", bytes(2 * 2**20)),
        ("a text file of 1 MB", "games/upload/", b".*.\n" * 2**18),
    ]:
        times = []
        for _ in range(5):
            began = time.perf_counter()
            status = (await client.ask("POST", route, body)).status
            times.append(1000 * (time.perf_counter() - began))
            # The server hangs up where it has left a body unread.
            client.close()
        print(f"  {name}: {status} in {median(times):.1f} ms")
        passed &= 400 <= status < 429 and median(times) <= GOALS["refusal_ms"]
    return passed


async def measure(database: str, seconds: float) -> bool:
    settings = {"SUREFOOT_POOL_DEPTH": "4"}  # so that it is full, and the workers idle, at first
    with serving(database, settings) as server, stored_layouts(server) as layouts:
        server.manage("fill_pool")
        players = [Player(server, layouts, "expert") for _ in range(2)]
        for player in players:
            await player.become_guest()
        await players[0].go_live()
        collector = await guest(server)
        work = await chores(server, collector)
        passed = await refusals(await guest(server))
        passed &= await export(server, collector)
        return await beside_neighbours(players, collector, work, seconds) and passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_database_option(parser)
    parser.add_argument("--seconds", type=int, choices=range(3, 19), default=10, metavar="3-18")
    options = parser.parse_args()
    passed = True
    for database in options.database:
        print(database, flush=True)
        passed &= uvloop.run(measure(database, options.seconds))
    if not passed:
        sys.exit(f"A figure is beyond its goal: {GOALS}")


if __name__ == "__main__":
    main()
