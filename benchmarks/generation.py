"""Verified boards a CPU second for every kind, against ms-toollib, and what repair does to 3BV."""

import resource
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import SystemRandom
from statistics import fmean
from time import process_time

import ms_toollib

from puzzles.engine.generation.generator import WORK_PER_BOARD, generate
from puzzles.engine.measures.metrics import bbbv
from puzzles.engine.rules.grades import Grade
from puzzles.engine.solver import Budget, OutOfBudget
from puzzles.engine.variants import QUICK_KINDS, VARIANTS, Kind
from puzzles.engine.variants.base import BEGINNER, EXPERT

SECONDS = 1.0
MIN_BOARDS = 20
# Small boards vary far more in 3BV, so their mean needs more of them.
BBBV_SAMPLES = {BEGINNER: 250, EXPERT: 40}
RACE_ROUNDS = 15

MIN_RATE = 2
MIN_RATIO = 5
MAX_MEGABYTES = 200
MAX_BBBV_DRIFT = 0.10

RACED = Kind(VARIANTS["noguess"], EXPERT, Grade.MEDIUM)
# Chance gives too few of these to average, so they are held to the next grade down.
STAND_INS = {Kind(VARIANTS["tametsi"], BEGINNER, Grade.HARD): Grade.MEDIUM}

random = SystemRandom()


def rate(make: Callable[[], object], seconds: float) -> float:
    began, count = process_time(), 0
    while (spent := process_time() - began) < seconds or count < MIN_BOARDS:
        make()
        count += 1
    return count / spent


def race() -> tuple[float, float]:
    """Our rate and ms-toollib's, taking turns so that both meet the same machine."""
    ours = partial(generate, RACED, random)
    theirs = partial(ms_toollib.laymine_solvable, 16, 30, 99, 8, 15)
    rounds = [(rate(ours, SECONDS / 2), rate(theirs, SECONDS / 2)) for _ in range(RACE_ROUNDS)]
    return fmean(each[0] for each in rounds), fmean(each[1] for each in rounds)


def plain_bbbv(kind: Kind) -> int:
    """The 3BV of a board of this kind that was drawn, and never repaired."""
    variant, level, grade = kind.variant, kind.level, kind.steps
    while True:
        with suppress(OutOfBudget):
            budget = Budget(WORK_PER_BOARD)
            sweep = variant.sweep(variant.draw(level, grade, random, budget))
            is_exact = sweep.solve(grade, budget) and sweep.grade is grade
            if is_exact and bbbv(sweep.board) >= level.min_bbbv:
                return bbbv(sweep.board)


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 2**20 if sys.platform == "darwin" else peak / 2**10


def report(label: str, figure: str, is_met: bool) -> bool:
    print(f"  {label:<30}{figure}{'' if is_met else '  MISSED'}")
    return is_met


def main() -> None:
    met = []
    print(f"Verified boards a CPU second (at least {MIN_RATE})")
    for kind in QUICK_KINDS:
        boards = rate(partial(generate, kind, random), SECONDS)
        met.append(report(str(kind), f"{boards:8.1f}", boards >= MIN_RATE))

    print(f"Against ms-toollib's laymine_solvable (at least {MIN_RATIO}×)")
    ours, theirs = race()
    figure = f"{ours:8.1f} against {theirs:.1f}: {ours / theirs:.1f}×"
    met.append(report(str(RACED), figure, ours / theirs >= MIN_RATIO))

    print(f"Mean 3BV of repaired boards against plain sampling's (within {MAX_BBBV_DRIFT:.0%})")
    for kind in QUICK_KINDS:
        if kind.variant.repair_for(kind.level, kind.steps):
            plain_kind = kind._replace(grade=STAND_INS.get(kind, kind.grade))
            repaired = fmean(generate(kind, random).bbbv for _ in range(BBBV_SAMPLES[kind.level]))
            plain = fmean(plain_bbbv(plain_kind) for _ in range(BBBV_SAMPLES[kind.level]))
            drift = repaired / plain - 1
            figure = f"{repaired:8.1f} against {plain:.1f} ({plain_kind.grade}): {drift:+.1%}"
            met.append(report(str(kind), figure, abs(drift) <= MAX_BBBV_DRIFT))

    print(f"Memory (under {MAX_MEGABYTES} MB)")
    peak = peak_megabytes()
    met.append(report("peak resident", f"{peak:8.1f} MB", peak < MAX_MEGABYTES))
    if not all(met):
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
