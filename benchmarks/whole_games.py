"""How many players a server holds, who start, play and win games at two moves a second each.

The server has its default settings, and shares the machine with the players. Every answer carries
the look-ahead, every win is scored, and the workers make the boards meanwhile.
"""

import argparse
import asyncio
import gc
import resource
import time
from collections.abc import Sequence
from random import Random

import uvloop

from benchmarks.support.crowd import Layouts, Player, percentile, stored_layouts
from benchmarks.support.servers import (
    add_database_option,
    everything,
    idle_megabytes,
    megabytes,
    serving,
    web_cpu_seconds,
)
from harness.server import Server
from harness.traffic import query

LEVELS = ("beginner", "intermediate", "expert")
MOVE_SECONDS = 0.5
WARMING_SECONDS = 3
P99_MS = 100
# A player waits for each answer and for each new game, so a slow server is sent fewer moves.
LEAST_PACE = 0.97
SEATED_AT_ONCE = 8


class Crowd:
    def __init__(self, server: Server, layouts: Layouts, is_live: bool) -> None:
        self._server, self._layouts, self._is_live = server, layouts, is_live
        self._players: list[Player] = []
        self._random = Random(0)

    async def grow_to(self, count: int) -> None:
        async def seat() -> None:
            while len(self._players) < count:
                player = Player(self._server, self._layouts, LEVELS[len(self._players) % 3])
                self._players.append(player)
                await player.become_guest()
                if self._is_live:
                    await player.go_live()
                await player.begin_at(self._random.random())

        await asyncio.gather(*(seat() for _ in range(SEATED_AT_ONCE)))
        if self._server.env.get("DATABASE_URL"):
            # As PostgreSQL does within a minute. Until then its plans are for empty tables.
            query(self._server, "ANALYZE")

    async def is_held(self, seconds: float) -> bool:
        players = self._players
        gc.disable()  # or the players' own pauses would be timed
        playing = asyncio.gather(
            *(
                each.play(WARMING_SECONDS + seconds, MOVE_SECONDS, self._random.random() / 2)
                for each in players
            )
        )
        await asyncio.sleep(WARMING_SECONDS)
        for player in players:
            player.latencies, player.starts = [], []
        began, cpu = time.monotonic(), web_cpu_seconds(self._server)
        await playing
        cpu = web_cpu_seconds(self._server) - cpu
        moves = [latency for player in players for latency in player.latencies]
        starts = [latency for player in players for latency in player.starts] or [0]
        pace, p99 = len(moves) * MOVE_SECONDS / seconds / len(players), percentile(moves, 0.99)
        print(
            f"  {len(players):5} players: a move's p50 {percentile(moves, 0.5):.1f} ms,"
            f" p99 {p99:.0f} ms; {pace:.0%} of their pace;"
            f" {len(starts) / (time.monotonic() - began):.0f} starts a second,"
            f" p50 {percentile(starts, 0.5):.0f} ms; {1000 * cpu / len(moves):.2f} ms of web CPU"
            " a move",
            flush=True,
        )
        return p99 <= P99_MS and pace >= LEAST_PACE


async def measure(server: Server, counts: Sequence[int], seconds: float, is_live: bool) -> None:
    server.manage("fill_pool")
    idle = idle_megabytes(server)
    print(f"  idle: {sum(idle) / len(idle):.0f} MB, from {min(idle):.0f} to {max(idle):.0f}")
    with stored_layouts(server) as layouts:
        crowd = Crowd(server, layouts, is_live)
        for count in counts:
            await crowd.grow_to(count)
            if not await crowd.is_held(seconds):
                break
    print(f"  afterwards: {megabytes(everything(server)):.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_database_option(parser)
    parser.add_argument("--players", type=int, nargs="+", default=range(1000, 4001, 100))
    parser.add_argument("--seconds", type=float, default=12, help="for each number of players")
    parser.add_argument("--http", action="store_true", help="send moves by HTTP, not the socket")
    options = parser.parse_args()
    _, files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, files))
    for database in options.database:
        print(database, flush=True)
        with serving(database) as server:
            uvloop.run(measure(server, options.players, options.seconds, not options.http))


if __name__ == "__main__":
    main()
