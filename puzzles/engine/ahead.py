"""The look-ahead: cells that the screen already proves safe, so that opening one needs no wait."""

from puzzles.engine.board import Board
from puzzles.engine.grid import CellSet
from puzzles.engine.ruleset import Measure, Ruleset
from puzzles.engine.solver import Sweep

ROUNDS = 2


def look_ahead(variant: Ruleset, board: Board, opened: CellSet) -> CellSet:
    """The hidden cells that two rounds open.

    A round takes every easy and medium step, and then opens the safe cells, floods included. There
    is none before the first reveal, after a loss, or in a variant that is ranked by time.
    """
    if not opened or opened & board.mines or variant.ranked_by is Measure.TIME:
        return 0
    grid, zeros, reached = board.grid, board.zeros, opened
    screen = Board(grid, board.mines, None, opened, board.blanks)
    sweep = Sweep(screen, line_totals=variant.shows_groups, opens_cells=False)
    for _ in range(ROUNDS):
        found = grid.flood(sweep.deduce() & ~reached, zeros, ~reached)
        if not found:
            break
        reached |= found
        sweep.show(found)
    return reached ^ opened
