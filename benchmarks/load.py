"""Many players at once against a real server on loopback, on SQLite and on PostgreSQL with Redis.

The server has its default settings, rate limits included, and shares the machine with the players.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice

from benchmarks.support.servers import (
    add_database_option,
    everything,
    megabytes,
    serving,
    web_cpu_seconds,
)
from harness.server import Server
from harness.traffic import Player, playing, query

LEVELS = ("beginner", "intermediate", "expert")
MOVES_A_SECOND = 2
SATURATING_PLAYERS = 32
MEMORY_SAMPLES = 6
# The most that the web processes may grow over the second half of the run.
MEMORY_GROWTH = 0.05


def seat(server: Server, levels: Sequence[str], count: int) -> list[Player]:
    """Players who have each begun a game, in front of a full pool."""
    players = [Player(server, level) for level in islice(cycle(levels), count)]
    for player in players:
        # The second move is the one for which the player looks up the mines.
        player.move()
        player.move()
    server.manage("fill_pool")
    for player in players:
        # The server has closed a connection that was idle for too long.
        player.request("GET", "ping/")
        player.latencies.clear()
        player.failures.clear()
    return players


def check(players: Sequence[Player]) -> bool:
    errors: Counter[str] = sum((player.failures for player in players), Counter())
    wrong = sum(len(player.misrecorded_games()) for player in players)
    games = sum(len(player.answered) for player in players)
    print(f"    errors: {dict(errors) or 0}; games with a lost or doubled move: {wrong} of {games}")
    return not errors and not wrong


def steady_load(server: Server, count: int, seconds: float) -> bool:
    players = seat(server, LEVELS, count)
    memory = []
    began = time.monotonic()
    with playing(players, 1 / MOVES_A_SECOND):
        for _ in range(MEMORY_SAMPLES):
            time.sleep(seconds / MEMORY_SAMPLES)
            memory.append(megabytes(server.processes("web")))
    elapsed = time.monotonic() - began
    latencies = [1000 * latency for player in players for latency in player.latencies]
    cuts = statistics.quantiles(latencies, n=100)
    growth = memory[-1] / memory[MEMORY_SAMPLES // 2 - 1] - 1
    print(f"  {count} players, {elapsed:.0f} s: {len(latencies) / elapsed:.0f} moves a second")
    print(f"    p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, slowest {max(latencies):.0f} ms")
    print(f"    web memory, MB: {' '.join(f'{size:.0f}' for size in memory)}", end=" ")
    print(f"({growth:+.1%} in the second half)")
    print(f"    whole server: {megabytes(everything(server)):.0f} MB")
    return check(players) and growth <= MEMORY_GROWTH


def saturation(server: Server, seconds: float) -> bool:
    players = seat(server, LEVELS[-1:], SATURATING_PLAYERS)
    began, cpu_before = time.monotonic(), web_cpu_seconds(server)
    with playing(players, 0):
        time.sleep(seconds)
    elapsed, cpu = time.monotonic() - began, web_cpu_seconds(server) - cpu_before
    moves = sum(len(player.latencies) for player in players)
    print(
        f"  saturation, {len(players)} players without pause: {moves / elapsed:.0f} moves a second"
    )
    print(f"    {1000 * cpu / moves:.2f} ms of web CPU a move")
    return check(players)


def storage(server: Server) -> None:
    """PostgreSQL's bytes a row, with indexes."""
    for table in ("games_batch", "games_game", "puzzles_puzzle"):
        sql = f"SELECT pg_total_relation_size('{table}') / count(*) FROM {table}"
        print(f"  {table}: {query(server, sql)[0][0]:,} bytes a row")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_database_option(parser)
    parser.add_argument("--players", type=int, choices=range(1, 501), default=200, metavar="1-500")
    parser.add_argument("--seconds", type=int, choices=range(3, 601), default=60, metavar="3-600")
    options = parser.parse_args()
    passed = True
    for database in options.database:
        print(database)
        with serving(database) as server:
            passed &= steady_load(server, options.players, options.seconds)
            passed &= saturation(server, min(options.seconds, 10))
            if database == "postgres":
                storage(server)
    if not passed:
        sys.exit("There was an error, a lost move, or memory that did not level off.")


if __name__ == "__main__":
    main()
