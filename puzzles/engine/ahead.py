"""The look-ahead: cells that the screen already proves safe, so that opening one needs no wait."""

from puzzles.engine.board import Board
from puzzles.engine.grades import Grade
from puzzles.engine.grid import CellSet
from puzzles.engine.solver import Budget, Sweep
from puzzles.engine.variants import Measure, Variant

ROUNDS = 2


def look_ahead(variant: Variant, board: Board, opened: CellSet) -> CellSet:
    """The hidden cells that two rounds open.

    A round takes every easy and medium step, and then opens the safe cells, floods included. There
    is none before the first reveal, after a loss, or in a variant that is ranked by time.
    """
    if not opened or opened & board.mines or variant.ranked_by is Measure.TIME:
        return 0
    grid, reached = board.grid, opened
    for _ in range(ROUNDS):
        sweep = Sweep(Board(grid, board.mines, clues=reached), line_totals=variant.line_totals)
        sweep.solve(Grade.MEDIUM, Budget())
        reached = grid.flood(board.safe & ~sweep.undecided, board.zeros, grid.all)
    return reached ^ opened
