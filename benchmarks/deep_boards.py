"""The stalls and the cost of each slow kind, beside the stalls of an ordinary hard board."""

import argparse
import sys
from itertools import cycle
from random import SystemRandom
from statistics import median
from time import process_time

from benchmarks.generation import MAX_MEGABYTES, peak_megabytes, report
from puzzles.engine.generation.climbing import Survey
from puzzles.engine.generation.generator import generate, generate_on
from puzzles.engine.geometry.tilings import TILINGS
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.proof import Verified
from puzzles.engine.solver import Budget
from puzzles.engine.variants import SLOW_KINDS, VARIANTS, Kind
from puzzles.engine.variants.base import EXPERT

MAX_MEDIAN_SECONDS = 10
ORDINARY = Kind(VARIANTS["tametsi"], EXPERT, Grade.HARD)

random = SystemRandom()


def longest_stretch(kind: Kind, board: Board) -> float:
    """The largest share of the safe cells that opens without a stall."""
    survey = Survey(board, line_totals=kind.variant.shows_groups)
    survey.solve(kind.steps, Budget())
    return max(each.bit_count() for each in survey.stretches) / board.safe.bit_count()


def measure(kind: Kind, count: int) -> bool:
    """Tessera's boards take the five tilings in turn."""
    tilings = cycle(TILINGS.values())
    boards: list[Verified] = []
    seconds = []
    for _ in range(count):
        began = process_time()
        tiling = next(tilings)
        board = generate_on(tiling, kind, random) if kind.variant.shaped else generate(kind, random)
        seconds.append(process_time() - began)
        boards += [board] if board else []
    figure = (
        f"{median(board.stalls for board in boards):7g}"
        f"{median(board.hard_stalls for board in boards):7g}"
        f"{max(longest_stretch(kind, each.board) for each in boards):9.0%}"
        f"{median(seconds):9.2f}{max(seconds):9.2f}"
    )
    return report(str(kind), figure, median(seconds) <= MAX_MEDIAN_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=5, help="boards of each kind; default: 5")
    count = parser.parse_args().count
    print(f"Medians of {count} boards, in CPU seconds (at most {MAX_MEDIAN_SECONDS})")
    print(f"{'':32}{'stalls':>7}{'hard':>7}{'stretch':>9}{'seconds':>9}{'slowest':>9}")
    met = [measure(kind, count) for kind in (ORDINARY, *SLOW_KINDS)]
    peak = peak_megabytes()
    met.append(report("peak resident", f"{peak:8.1f} MB", peak < MAX_MEGABYTES))
    if not all(met):
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
