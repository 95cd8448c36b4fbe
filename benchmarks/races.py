"""What fifty races add to another player's move.

Two hundred players make two moves a second each, by turns in games of their own and in races of
four, which they watch. So the difference is what racing costs, beyond the moves themselves.
"""

import argparse
import asyncio
import multiprocessing
import os
import time
from multiprocessing.sharedctypes import Synchronized
from multiprocessing.synchronize import Event
from random import random

import uvloop

from benchmarks.support.crowd import Layouts, Player, percentile, stored_layouts
from benchmarks.support.servers import add_database_option, serving
from harness.server import Server

RACES = 50
RACERS = 4
KIND = {"variant": "tametsi", "level": "expert"}
COUNTDOWN_SECONDS = 5
RACER_MOVE_SECONDS = 0.5
ROUNDS = 15
ROUND_SECONDS = 2
SETTLING_SECONDS = 0.7
MOVE_SECONDS = 0.02


class Racer:
    """One player and one socket, with a game of their own and a game in a race."""

    def __init__(self, server: Server, layouts: Layouts) -> None:
        self.solo, self.racing = (Player(server, layouts, KIND["level"]) for _ in range(2))
        self.race = ""

    async def arrive(self) -> None:
        await self.solo.become_guest()
        await self.solo.go_live()
        self.racing.token, self.racing.wire = self.solo.token, self.solo.wire
        await self.solo.move()

    async def find_game(self) -> None:
        game = (await self.racing.ask("GET", f"races/{self.race}/")).json()["game"]
        self.racing.take_up(await self.racing.ask("GET", f"games/{game}/"))

    async def play(self, races_are_on: Event, pushed: "Synchronized[int]") -> None:
        wire, is_racing = self.solo.wire, False
        assert wire
        due = time.monotonic() + RACER_MOVE_SECONDS * random()
        while True:
            await asyncio.sleep(due - time.monotonic())
            if is_racing != races_are_on.is_set():
                is_racing = not is_racing
                wire.send({"type": "watch" if is_racing else "unwatch", "race": self.race})
            await (self.racing if is_racing else self.solo).move()
            pushed.value, wire.pushed = pushed.value + wire.pushed, 0
            due += RACER_MOVE_SECONDS


async def line_up(server: Server, layouts: Layouts) -> list[Racer]:
    host, *others = racers = [Racer(server, layouts) for _ in range(RACERS)]
    for racer in racers:
        await racer.arrive()
    race = host.race = (await host.racing.ask("POST", "races/", KIND)).json()["id"]
    for racer in others:
        racer.race = (await racer.racing.ask("POST", f"races/{race}/join/", {})).json()["id"]
    while (await host.racing.ask("POST", f"races/{race}/start/", {})).status != 200:
        await asyncio.sleep(1)  # the pool has run dry
    await asyncio.sleep(COUNTDOWN_SECONDS)
    for racer in racers:
        await racer.find_game()
    return racers


async def run_racers(
    server: Server, are_ready: Event, races_are_on: Event, pushed: "Synchronized[int]"
) -> None:
    with stored_layouts(server) as layouts:
        races = await asyncio.gather(*(line_up(server, layouts) for _ in range(RACES)))
        os.nice(19)  # real racers bring their own processors
        are_ready.set()
        await asyncio.gather(*(each.play(races_are_on, pushed) for race in races for each in race))


async def time_moves(server: Server, layouts: Layouts, races_are_on: Event) -> None:
    # One socket for both sides, since two could land on fronts with different loads.
    player = Player(server, layouts, KIND["level"])
    await player.become_guest()
    await player.go_live()
    without: list[float] = []
    beside: list[float] = []
    for _ in range(ROUNDS):
        for latencies, switch in (beside, races_are_on.set), (without, races_are_on.clear):
            player.latencies = latencies
            switch()
            await asyncio.sleep(SETTLING_SECONDS)
            await player.play(ROUND_SECONDS, MOVE_SECONDS)
    for name, share in ("p50", 0.5), ("p95", 0.95):
        quiet, busy = percentile(without, share), percentile(beside, share)
        print(f"  a move's {name}: {quiet:.1f} ms, and {busy:.1f} ms beside {RACES} races", end="")
        print(f": {busy / quiet - 1:+.0%}")


def measure(server: Server) -> None:
    # The racers get a process of their own, or the player would be timing their client too.
    context = multiprocessing.get_context("fork")
    are_ready, races_are_on, pushed = context.Event(), context.Event(), context.Value("i")
    racers = context.Process(
        target=lambda: uvloop.run(run_racers(server, are_ready, races_are_on, pushed))
    )
    racers.start()
    try:
        assert are_ready.wait(60), "The races did not start."
        server.manage("fill_pool")
        with stored_layouts(server) as layouts:
            uvloop.run(time_moves(server, layouts, races_are_on))
        assert racers.is_alive(), "A racer failed."
        seconds = ROUNDS * (ROUND_SECONDS + SETTLING_SECONDS)
        print(f"  {pushed.value / seconds / RACES / RACERS:.1f} pushes a second to each racer")
    finally:
        racers.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_database_option(parser)
    for database in parser.parse_args().database:
        print(database, flush=True)
        with serving(database, {"SUREFOOT_POOL_DEPTH": "4"}) as server:
            measure(server)


if __name__ == "__main__":
    main()
