"""Generation against the first release's, and the cost of the look-ahead."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import fmean, geometric_mean
from time import process_time

from benchmarks.generation import report
from benchmarks.support import generation_timer
from benchmarks.support.release import RELEASE, released_tree
from harness.environment import ROOT
from puzzles.engine.generation.generator import generate
from puzzles.engine.geometry.grid import Cell, Grid
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.grades import Grade
from puzzles.engine.solver.ahead import LookAhead
from puzzles.engine.variants import CUSTOM_VARIANT, QUICK_KINDS, VARIANTS, Kind, Variant
from puzzles.engine.variants.base import EXPERT
from puzzles.engine.variants.repair import pick

ROUNDS = 5
SECONDS_A_ROUND = 0.1
MAX_RATIO = 1.1

Timer = Callable[[Kind, int, int], float]


@contextmanager
def timer_in(tree: Path) -> Iterator[Timer]:
    with subprocess.Popen(
        [sys.executable, generation_timer.__file__],
        env=os.environ | {"PYTHONPATH": str(tree)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def seconds(kind: Kind, seed: int, count: int) -> float:
            assert process.stdin and process.stdout  # noqa: PT018
            print(f"{kind};{seed};{count}", file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield seconds


def compare(kind: Kind, today: Timer, released: Timer) -> float:
    """The two take turns, with the same seeds, so they meet the same machine and the same draws."""
    for warm_up in today, released:
        warm_up(kind, 0, 1)
    count = max(round(SECONDS_A_ROUND * 2 / released(kind, 0, 2)), 1)
    rounds = [(today(kind, seed, count), released(kind, seed, count)) for seed in range(ROUNDS)]
    now, then = (1000 * fmean(times) / count for times in zip(*rounds, strict=True))
    report(str(kind), f"{now:8.2f} against {then:7.2f}: {now / then:.2f}×", True)
    return now / then


def look_ahead_times(variant: Variant, board: Board, reveals: int) -> Iterator[float]:
    """Through a whole game, in which the player makes so many reveals between two answers."""
    grid, random, opened = board.geometry, Random(1), 0
    clicked = grid.bit(board.start or Cell(0, 0))
    while (opened := opened | grid.flood(clicked, board.zeros, grid.all)) != board.safe:
        began = process_time()
        ahead = LookAhead(variant, board).at(opened)
        yield 1000 * (process_time() - began)
        for _ in range(reveals):
            clicked |= pick(ahead & grid.grow(opened) or board.safe & ~opened, random)


def main() -> None:
    print(f"CPU ms a board, against {RELEASE} (at most {MAX_RATIO}× over all kinds)")
    with released_tree() as tree, timer_in(ROOT) as today, timer_in(tree) as released:
        ratio = geometric_mean(compare(kind, today, released) for kind in QUICK_KINDS)
    is_met = report("geometric mean", f"{ratio:8.2f}×", ratio <= MAX_RATIO)

    print("CPU ms a look-ahead: mean and slowest")
    random, grid = Random(1), Grid.of(100, 100)
    for variant in VARIANTS["noguess"], VARIANTS["tametsi"]:
        boards = [generate(Kind(variant, EXPERT, Grade.MEDIUM), random).board for _ in range(10)]
        times = [each for board in boards for each in look_ahead_times(variant, board, 1)]
        report(f"{variant.name} expert", f"{fmean(times):8.2f}{max(times):8.2f}", True)
    largest = Board(grid, lay_mines(grid, 2000, grid.grow(1), random))
    times = list(look_ahead_times(CUSTOM_VARIANT, largest, 50))
    report("100 × 100 with 2,000 mines", f"{fmean(times):8.2f}{max(times):8.2f}", True)
    if not is_met:
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
