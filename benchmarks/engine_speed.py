"""The cost of making each quick kind of board, and of the look-ahead."""

from collections.abc import Iterator
from random import Random
from statistics import fmean
from time import process_time

from benchmarks.generation import report
from puzzles.engine.generation.generator import generate
from puzzles.engine.geometry.grid import Cell, Grid
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.grades import Grade
from puzzles.engine.solver.ahead import LookAhead
from puzzles.engine.variants import CUSTOM_VARIANT, QUICK_KINDS, VARIANTS, Kind, Variant
from puzzles.engine.variants.base import EXPERT
from puzzles.engine.variants.repair import pick

SECONDS_A_KIND = 1
LEAST_BOARDS = 10


def milliseconds_a_board(kind: Kind) -> float:
    generate(kind, Random(0))  # fills the caches
    random, count, began = Random(1), 0, process_time()
    while count < LEAST_BOARDS or process_time() - began < SECONDS_A_KIND:
        generate(kind, random)
        count += 1
    return 1000 * (process_time() - began) / count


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
    print("CPU ms a board")
    for kind in QUICK_KINDS:
        report(str(kind), f"{milliseconds_a_board(kind):8.2f}", True)

    print("CPU ms a look-ahead: mean and slowest")
    random, grid = Random(1), Grid.of(100, 100)
    for variant in VARIANTS["noguess"], VARIANTS["tametsi"]:
        boards = [generate(Kind(variant, EXPERT, Grade.MEDIUM), random).board for _ in range(10)]
        times = [each for board in boards for each in look_ahead_times(variant, board, 1)]
        report(f"{variant.name} expert", f"{fmean(times):8.2f}{max(times):8.2f}", True)
    largest = Board(grid, lay_mines(grid, 2000, grid.grow(1), random))
    times = list(look_ahead_times(CUSTOM_VARIANT, largest, 50))
    report("100 × 100 with 2,000 mines", f"{fmean(times):8.2f}{max(times):8.2f}", True)


if __name__ == "__main__":
    main()
