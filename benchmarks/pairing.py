"""Quick races: how soon a crowd is paired, how well ratings order it, how often the pacer wins."""

import argparse
import asyncio
import os
import time
from collections import Counter
from copy import copy
from itertools import product
from random import Random
from statistics import correlation, fmean, median
from typing import Any, NamedTuple

import django
import uvloop

from benchmarks.support.crowd import Client
from benchmarks.support.servers import add_database_option, serving
from harness.server import Server
from puzzles.engine import pacer

ARRIVALS, ARRIVAL_SECONDS = 200, 60
POLL_SECONDS = 0.5
# Most ask for the first, so that some of the others stay alone and get the pacer.
KINDS = {
    ("tametsi", "beginner"): 20,
    ("noguess", "intermediate"): 6,
    ("noguess", "expert"): 2,
    ("tentaizu", "standard"): 1,
    ("classic", "expert"): 1,
}

PLAYERS, RACES_EACH, LEAGUES = 100, 20, 20
# Standard deviations of the logarithm of a time: among players, and among one player's games.
SPREADS, GAME_SPREAD = (0.3, 0.5, 0.7), 0.15
MINE_CHANCES = (0, 0.1)

PACED_PLAYERS, PACED_RACES, FIRST_RACES = 200, 50, 10
PACES, PACED_MINE_CHANCES = (0.7, 2, 4, 6), (0, 0.1, 0.3, 0.5)
PARS_MS = {"Beginner": 15_000, "Expert": 134_000}


class Arrival(NamedTuple):
    name: str
    race: dict[str, Any]
    seconds: float


async def arrive(server: Server, delay: float, kind: tuple[str, str]) -> Arrival:
    client = Client(server)
    await client.become_guest()
    name = (await client.ask("GET", "me/")).json()["username"]
    client.close()
    await asyncio.sleep(delay)
    began, body = time.monotonic(), dict(zip(("variant", "level"), kind, strict=True))
    race = (await client.ask("POST", "races/quick/", body)).json()
    while race["status"] == "waiting":
        await asyncio.sleep(POLL_SECONDS)
        race = (await client.ask("GET", f"races/{race['id']}/")).json()
    client.close()
    return Arrival(name, race, time.monotonic() - began)


async def measure_pairing(server: Server) -> None:
    random = Random(0)
    kinds = random.choices(list(KINDS), list(KINDS.values()), k=ARRIVALS)
    arrivals = await asyncio.gather(
        *(arrive(server, random.uniform(0, ARRIVAL_SECONDS), kind) for kind in kinds)
    )
    races = {each.race["id"]: each.race["players"] for each in arrivals}
    seats = Counter(racer["username"] for racers in races.values() for racer in racers)
    in_one = sum(seats[each.name] == 1 and len(each.race["players"]) == 2 for each in arrivals)
    paced = sum(racers[-1]["pacer"] for racers in races.values())
    waits = [each.seconds for each in arrivals]
    print(f"  {in_one} of {ARRIVALS} are in exactly one race of two, {paced} with the pacer")
    print(f"  the wait: median {median(waits):.1f} s, longest {max(waits):.1f} s")


def rank_correlation(random: Random, spread: float, mine_chance: float) -> float:
    """Of strength and rating. Rivals are drawn by lot, as on a quiet site."""
    from games.races import ratings  # noqa: PLC0415 (they need Django to be set up)
    from games.races.models import RaceRating, RaceResult  # noqa: PLC0415

    strengths = sorted(random.gauss(0, spread) for _ in range(PLAYERS))
    held = [RaceRating() for _ in strengths]
    met: Counter[frozenset[int]] = Counter()

    def play(player: int) -> tuple[bool, float]:
        """Higher is better: a win by its speed, and a loss by how far it came."""
        if random.random() < mine_chance:
            return False, random.random()
        return True, random.gauss(strengths[player], GAME_SPREAD)

    for _ in range(RACES_EACH):
        order = random.sample(range(PLAYERS), PLAYERS)
        for pair in zip(order[::2], order[1::2], strict=True):
            winner, loser = sorted(pair, key=play, reverse=True)
            repeats = met[frozenset(pair)]
            met[frozenset(pair)] += 1
            for player, rival, score in (winner, held[loser], 1), (loser, copy(held[winner]), 0):
                result = RaceResult(score=score, repeats=repeats, is_new_rival=not repeats)
                ratings.weigh(result, rival, is_void=False)
                ratings.apply(result, held[player])
    by_strength = range(PLAYERS)
    return correlation(by_strength, sorted(by_strength, key=lambda player: held[player].mu))


def measure_ratings() -> None:
    print(f"Rank correlation after {RACES_EACH} races each, in {LEAGUES} leagues of {PLAYERS}")
    for mine_chance in MINE_CHANCES:
        for spread in SPREADS:
            found = [rank_correlation(Random(n), spread, mine_chance) for n in range(LEAGUES)]
            print(f"  spread {spread}, mines {mine_chance:.0%}:", end=" ")
            print(f"median {median(found):.3f}, least {min(found):.3f}")


def pacers_wins(random: Random, pace: float, mine_chance: float, par_ms: int) -> list[bool]:
    """Against a newcomer who plays nothing else, on proved boards, where it never hits a mine."""
    from games.races import lineup, pacing  # noqa: PLC0415

    own_wins: list[tuple[int, int]] = []
    handicap, results = 1.0, []
    for _ in range(PACED_RACES):
        usual_ms = handicap * pacer.pace_of(own_wins[-pacing.RECENT_WINS :]) * par_ms
        pacers_ms = min(usual_ms, pacing.LONGEST_MS) * random.lognormvariate(0, pacer.GAME_SPREAD)
        own_ms = round(pace * par_ms * random.lognormvariate(0, GAME_SPREAD))
        is_in_time = own_ms < pacers_ms + 1000 * lineup.MOST_GRACE.total_seconds()
        if has_cleared := is_in_time and random.random() >= mine_chance:
            own_wins.append((own_ms, par_ms))
        player_won = has_cleared and own_ms < pacers_ms
        handicap = pacing.next_handicap(handicap, player_won)
        results.append(not player_won)
    return results


def measure_pacer() -> None:
    print(f"The pacer's share of a player's first {FIRST_RACES} races, and of those that follow")
    random = Random(0)
    for (level, par_ms), mine_chance in product(PARS_MS.items(), PACED_MINE_CHANCES):
        print(f"  {level}, mines {mine_chance:.0%}:", end="")
        for pace in PACES:
            found = [pacers_wins(random, pace, mine_chance, par_ms) for _ in range(PACED_PLAYERS)]
            first = fmean(won for wins in found for won in wins[:FIRST_RACES])
            later = fmean(won for wins in found for won in wins[FIRST_RACES:])
            print(f"  pace {pace}: {first:.0%}, {later:.0%}", end="")
        print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["pairing", "ratings", "pacer"])
    add_database_option(parser)
    arguments = parser.parse_args()
    for database in arguments.database if arguments.only in (None, "pairing") else ():
        print(database)
        with serving(database) as server:
            uvloop.run(measure_pairing(server))
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    if arguments.only in (None, "ratings"):
        measure_ratings()
    if arguments.only in (None, "pacer"):
        measure_pacer()


if __name__ == "__main__":
    main()
