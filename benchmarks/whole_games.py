"""Players who start, play and win games without pause, here and on the first release.

Both servers run throughout, with a shallow pool, and are played in turns so that they meet the
same noise. A server is held still while the other has its turn.
"""

import argparse
import asyncio
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import cycle, islice

import psutil
import uvloop

from benchmarks.support.crowd import Layouts, Player, percentile, stored_layouts
from benchmarks.support.release import RELEASE, released_tree
from benchmarks.support.servers import add_database_option, family, serving, web_cpu_seconds
from harness.server import Server
from harness.services import held_still

LEVELS = ("beginner", "intermediate", "expert")
SATURATING_PLAYERS = 30
WARMING_SECONDS = 1
TURNS = 8
GOAL = 1.5
CROWD_STEP = 100
P99_GOAL_MS = 100
# Limits are counted as usual, but allow a benchmark's pace.
LIMITS = {f"SUREFOOT_LIMIT_{name}": "1000000/min" for name in ("MOVES", "GAMES")}
# A deep pool would only put off the making of boards until after the run.
SETTINGS = LIMITS | {"SUREFOOT_POOL_DEPTH": "10"}


@dataclass
class Contender:
    name: str
    server: Server
    players: list[Player]
    seconds: float = 0
    cpu_seconds: float = 0

    @property
    def moves(self) -> int:
        return sum(len(player.latencies) for player in self.players)

    async def take_turn(self, seconds: float) -> None:
        for player in self.players:
            await player.ask("GET", "ping/")  # so that it is connected
        began, cpu = time.monotonic(), web_cpu_seconds(self.server)
        await asyncio.gather(*(player.play(seconds) for player in self.players))
        self.seconds += time.monotonic() - began
        self.cpu_seconds += web_cpu_seconds(self.server) - cpu

    def report(self) -> None:
        wins = sum(player.counts["wins"] for player in self.players)
        print(
            f"  {self.name:<8}{self.moves / self.seconds:5.0f} moves and"
            f" {wins / self.seconds:.1f} wins a second,"
            f" {1000 * self.cpu_seconds / self.moves:.2f} ms of web CPU a move"
        )


async def seat(server: Server, layouts: Layouts, count: int) -> list[Player]:
    players = [Player(server, layouts, level) for level in islice(cycle(LEVELS), count)]
    for player in players:
        await player.become_guest()
    return players


async def compare(old: Contender, new: Contender, seconds: float) -> bool:
    for _ in range(TURNS):
        for playing, resting in ((old, new), (new, old)):
            with held_still(family(psutil.Process(resting.server.process.pid))):
                await playing.take_turn(seconds / TURNS)
    old.report()
    new.report()
    ratio = (new.moves / new.seconds) / (old.moves / old.seconds)
    print(f"  {ratio:.2f} times the release's rate")
    return ratio >= GOAL


async def crowd(server: Server, layouts: Layouts, most: int, seconds: float) -> None:
    """More and more players at two moves a second, for as long as the p99 is within its goal."""
    players: list[Player] = []
    for count in range(CROWD_STEP, most + 1, CROWD_STEP):
        for player in await seat(server, layouts, CROWD_STEP):
            await player.move()
            players.append(player)
        for player in players:
            player.forget()
            await player.ask("GET", "ping/")  # so that it is connected
        await asyncio.gather(
            *(each.play(seconds, 0.5, place / count / 2) for place, each in enumerate(players))
        )
        latencies = [latency for player in players for latency in player.latencies]
        p50, p99 = percentile(latencies, 0.5), percentile(latencies, 0.99)
        rate = len(latencies) / seconds
        print(f"  {count} players: {rate:.0f} moves a second, p50 {p50:.1f} ms, p99 {p99:.0f} ms")
        if p99 > P99_GOAL_MS:
            return


async def measure(database: str, seconds: float, crowd_size: int) -> bool:
    with ExitStack() as stack:
        release = [sys.executable, str(stack.enter_context(released_tree()) / "manage.py")]
        servers = {
            RELEASE: stack.enter_context(serving(database, SETTINGS, release)),
            "now": stack.enter_context(serving(database, SETTINGS)),
        }
        contenders = []
        for name, server in servers.items():
            layouts = stack.enter_context(stored_layouts(server))
            players = await seat(server, layouts, SATURATING_PLAYERS)
            await asyncio.gather(*(player.play(WARMING_SECONDS) for player in players))
            server.manage("fill_pool")
            for player in players:
                player.forget()
            contenders.append(Contender(name, server, players))
        old, new = contenders
        passed = await compare(old, new, seconds)
        old.server.stop()
        await crowd(new.server, layouts, crowd_size, seconds / 3)
        return passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_database_option(parser)
    parser.add_argument("--seconds", type=int, choices=range(3, 121), default=24, metavar="3-120")
    parser.add_argument("--players", type=int, choices=range(501), default=500, metavar="0-500")
    options = parser.parse_args()
    passed = True
    for database in options.database:
        print(database, flush=True)
        passed &= uvloop.run(measure(database, options.seconds, options.players))
    if not passed:
        sys.exit(f"Whole games are under {GOAL} times the release's rate.")


if __name__ == "__main__":
    main()
