"""The look-ahead: cells that the screen already proves safe, so that opening one needs no wait."""

from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.ruleset import Measure, Ruleset
from puzzles.engine.solver import Sweep

ROUNDS = 2


class LookAhead:
    """The hidden cells that two rounds open, for position after position of one board.

    A round takes every easy and medium step, and then opens the safe cells, floods included. There
    is none before the first reveal, after a loss, or in a variant that is ranked by time.

    What some numbers prove stays proved when more are on show, so each round goes on from where it
    ended the last time. That halves the work of a move, and changes no result.
    """

    def __init__(self, variant: Ruleset, board: Board) -> None:
        self._variant, self._board = variant, board
        # For each round: the cells that were on show, and all that was decided from them.
        self._last: list[tuple[CellSet, CellSet]] = [(0, 0)] * ROUNDS

    def at(self, opened: CellSet) -> CellSet:
        variant, board = self._variant, self._board
        if not opened or opened & board.mines or variant.ranked_by is Measure.TIME:
            return 0
        grid, zeros, reached = board.geometry, board.zeros, opened
        screen = Board(grid, board.mines, None, opened, board.blanks)
        sweep = Sweep(screen, line_totals=variant.shows_groups, opens_cells=False)
        for number, (shown, decided) in enumerate(self._last):
            if not shown & ~reached:
                sweep.assume(decided)
            if shown != reached:
                sweep.deduce()
            decided = grid.all ^ sweep.undecided
            self._last[number] = reached, decided
            found = grid.flood(decided & ~(board.mines | reached), zeros, ~reached)
            if not found:
                break
            reached |= found
            sweep.show(found)
        return reached ^ opened
