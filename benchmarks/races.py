"""What races cost a real server on loopback: one poll, and fifty races beside a player's moves."""

import argparse
import asyncio
import multiprocessing
import os
import time
from multiprocessing.sharedctypes import Synchronized
from multiprocessing.synchronize import Event
from random import Random

import uvloop

from benchmarks.support.crowd import Client, Layouts, Player, percentile, stored_layouts
from benchmarks.support.servers import add_database_option, serving
from harness.server import Server

RACES = 50
RACERS = 4
POLL_SECONDS = 0.5
COUNTDOWN_SECONDS = 5
POLLS = 1000
ROUNDS = 8
ROUND_SECONDS = 4
MOST_SECONDS = 120
MOVE_SECONDS = 0.02
POOL = {"SUREFOOT_POOL_DEPTH": "8"}


async def run_race(server: Server) -> list[tuple[Client, str]]:
    """The racers of an Expert race in which each has made the first move, and what they poll."""
    racers = [Client(server) for _ in range(RACERS)]
    for racer in racers:
        await racer.become_guest()
    kind = {"variant": "tametsi", "level": "expert"}
    route = f"races/{(await racers[0].ask('POST', 'races/', kind)).json()['id']}/"
    for racer in racers[1:]:
        (await racer.ask("POST", f"{route}join/", {})).json()
    while (await racers[0].ask("POST", f"{route}start/", {})).status != 200:
        await asyncio.sleep(1)  # the pool has run dry
    await asyncio.sleep(COUNTDOWN_SECONDS)
    first = {"seq": 0, "moves": [{"action": "reveal", "row": 0, "col": 0}]}
    for racer in racers:
        game = (await racer.ask("GET", route)).json()["game"]
        (await racer.ask("POST", f"games/{game}/moves/", first)).json()
    return [(racer, route) for racer in racers]


async def time_one_poll(racers: list[tuple[Client, str]]) -> None:
    pings: list[float] = []
    polls: list[float] = []
    for turn in range(POLLS):
        # They take turns, to stay within each one's limits.
        racer, route = racers[turn % len(racers)]
        for times, asked in (pings, "ping/"), (polls, route):
            began = time.perf_counter()
            answer = await racer.ask("GET", asked)
            times.append(time.perf_counter() - began)
            answer.json()
    ping, poll = percentile(pings, 0.5), percentile(polls, 0.5)
    print(f"  ping {ping:.2f} ms, poll {poll:.2f} ms: {poll / ping:.1f} pings")


async def keep_polling(
    racers: list[tuple[Client, str]], is_on: Event, answered: "Synchronized[int]"
) -> None:
    async def poll(racer: Client, route: str, delay: float) -> None:
        due = time.monotonic() + delay
        for _ in range(round(MOST_SECONDS / POLL_SECONDS)):
            await asyncio.sleep(due - time.monotonic())
            if is_on.is_set():
                assert (await racer.ask("GET", route)).status == 200
                answered.value += 1
            due = max(due + POLL_SECONDS, time.monotonic())

    # Real racers bring their own processors. The count shows whether these still keep up.
    os.nice(19)
    random = Random(0)
    await asyncio.gather(*(poll(*racer, random.uniform(0, POLL_SECONDS)) for racer in racers))


async def time_moves(server: Server, layouts: Layouts, are_polling: Event) -> None:
    alone, beside = (Player(server, layouts, "expert") for _ in range(2))
    for player in (alone, beside):
        await player.become_guest()
    for _ in range(ROUNDS):
        for player, switch in (beside, are_polling.set), (alone, are_polling.clear):
            switch()
            await asyncio.sleep(2 * POLL_SECONDS)
            await player.play(ROUND_SECONDS, MOVE_SECONDS)
    quiet, busy = (percentile(player.latencies, 0.95) for player in (alone, beside))
    print(f"  a move's p95: {quiet:.2f} ms alone, {busy:.2f} ms beside {RACES} races", end="")
    print(f" of {RACERS}: {busy / quiet - 1:+.0%}")


async def prepare(server: Server) -> list[tuple[Client, str]]:
    races = await asyncio.gather(*(run_race(server) for _ in range(RACES)))
    racers = [racer for race in races for racer in race]
    server.manage("fill_pool")
    await time_one_poll(racers)
    for racer, _ in racers:
        racer.close()
    return racers


def measure(server: Server) -> None:
    racers = uvloop.run(prepare(server))
    # The racers get a process of their own, or the player would be timing their client too.
    context = multiprocessing.get_context("fork")
    are_polling, answered = context.Event(), context.Value("i")
    polling = context.Process(
        target=lambda: uvloop.run(keep_polling(racers, are_polling, answered))
    )
    polling.start()
    try:
        with stored_layouts(server) as layouts:
            uvloop.run(time_moves(server, layouts, are_polling))
        assert polling.is_alive(), "A poll failed."
        due = len(racers) * ROUNDS * (ROUND_SECONDS + 2 * POLL_SECONDS) / POLL_SECONDS
        print(f"  {answered.value / due:.0%} of the polls that were due were made and answered")
    finally:
        polling.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_database_option(parser)
    for database in parser.parse_args().database:
        print(database)
        with serving(database, POOL) as server:
            measure(server)


if __name__ == "__main__":
    main()
