"""Adds up the findings of many games, and claims only what there are enough samples for."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from enum import StrEnum
from math import sqrt
from statistics import median
from typing import Any

from puzzles.engine.coach.results import Technique
from puzzles.engine.training.drills import RATINGS, rating_of
from puzzles.engine.training.study import Activity, Cause

Json = dict[str, Any]

ENOUGH_SAMPLES = 10
ENOUGH_MISSES = 3
# A change is claimed at this many standard errors.
CLEAR_CHANGE = 2


class Trend(StrEnum):
    FASTER = "faster"
    SLOWER = "slower"
    STEADY = "steady"


class Why(StrEnum):
    """Why a technique is the one to train next."""

    MISSED = "missed"
    SLOWER_THAN_OTHERS = "slower_than_others"
    MOST_TIME = "most_time"


def summarise(games: Sequence[Json]) -> Json:
    """`games` are the stored findings, oldest first."""
    times: dict[str, list[list[int]]] = defaultdict(list)
    missed: Counter[str] = Counter()
    spent: Counter[str] = Counter()
    for game in games:
        for technique, found in game["found"].items():
            times[technique].append(found)
        missed.update(game["missed"])
        spent.update(game["time"])
    losses = Counter(game["loss"] for game in games)
    techniques = sorted(map(Technique, {*times, *missed}), key=lambda each: (rating_of(each), each))
    return {
        "games": len(games),
        "techniques": [_technique(each, times[each], missed[each]) for each in techniques],
        "time": [{"activity": each, "ms": spent[each]} for each in Activity],
        "losses": [{"cause": each, "games": losses[each]} for each in Cause],
    }


def _technique(technique: Technique, games: list[list[int]], missed: int) -> Json:
    times = [ms for game in games for ms in game]
    # The moves of one game share its board and its day, so for a trend they are one sample.
    medians = [median(game) for game in games if game]
    half = len(medians) // 2
    earlier, recent = medians[:half], medians[len(medians) - half :]
    has_trend = half >= ENOUGH_SAMPLES
    return {
        "technique": technique,
        "samples": len(times) + missed,
        "missed": missed,
        "median_ms": round(median(times)) if times else None,
        "total_ms": sum(times),
        "enough": len(times) >= ENOUGH_SAMPLES,
        "trend": _trend(earlier, recent) if has_trend else None,
        "earlier_ms": round(median(earlier)) if has_trend else None,
        "recent_ms": round(median(recent)) if has_trend else None,
    }


def _trend(earlier: list[float], recent: list[float]) -> Trend:
    """Mood's median test, for two halves of the same size."""
    middle = median(earlier + recent)

    def lean(times: list[float]) -> int:
        return sum((each > middle) - (each < middle) for each in times)

    change = (lean(recent) - lean(earlier)) / sqrt(2 * len(recent))
    if abs(change) < CLEAR_CHANGE:
        return Trend.STEADY
    return Trend.SLOWER if change > 0 else Trend.FASTER


def medians_of(summary: Json) -> dict[str, int]:
    return {row["technique"]: row["median_ms"] for row in summary["techniques"] if row["enough"]}


def to_train_next(
    techniques: Sequence[Json], others: Mapping[str, int], due: Container[str]
) -> Json | None:
    """What is missed most; else what lags furthest behind others; else what takes longest.

    A single clue has no drills but the player's own, so it must be among those that are `due`.
    """
    drilled = [row for row in techniques if row["technique"] in RATINGS or row["technique"] in due]
    timed = [row for row in techniques if row["enough"] and row["technique"] in RATINGS]
    weights = {
        Why.MISSED: {
            row["technique"]: row["missed"]
            for row in drilled
            if row["missed"] >= ENOUGH_MISSES and row["samples"] >= ENOUGH_SAMPLES
        },
        Why.SLOWER_THAN_OTHERS: {
            row["technique"]: row["median_ms"] / theirs
            for row in timed
            if row["median_ms"] > (theirs := others.get(row["technique"], 0)) > 0
        },
        Why.MOST_TIME: {row["technique"]: row["total_ms"] for row in timed},
    }
    for why, weight_of in weights.items():
        if weight_of:
            return {"technique": max(weight_of, key=weight_of.__getitem__), "why": why}
    return None
