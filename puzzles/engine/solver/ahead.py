"""The look-ahead: cells that the screen already proves safe, so that opening one needs no wait."""

from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.ruleset import Measure, Ruleset
from puzzles.engine.solver import Sweep

ROUNDS = 2


class LookAhead:
    """The hidden cells that two rounds open, for position after position of one game.

    A round takes every easy and medium step, and then opens the safe cells, floods included. There
    is none before the first reveal, after a loss, or in a variant that is ranked by time.

    What some numbers prove stays proved when more are on show, so each round goes on from where it
    ended the last time. That saves most of the work of a move, and changes no result.
    """

    def __init__(self, variant: Ruleset, board: Board) -> None:
        self._variant, self._board = variant, board
        self._rounds: list[_Round] = []

    def at(self, opened: CellSet) -> CellSet:
        if not opened or opened & self._board.mines or self._variant.ranked_by is Measure.TIME:
            return 0
        if not self._rounds or self._rounds[0].shown & ~opened:
            self._rounds = [_Round(self._variant, self._board) for _ in range(ROUNDS)]
        reached, decided = opened, 0
        for each in self._rounds:
            if each.shown != reached:
                each.go_on(reached, decided)
            if each.reached == reached:
                break
            reached, decided = each.reached, each.decided
        return reached ^ opened


class _Round:
    def __init__(self, variant: Ruleset, board: Board) -> None:
        self._grid, self._zeros = board.geometry, board.zeros
        covered = Board(self._grid, board.mines, blanks=board.blanks)
        self._sweep = Sweep(covered, line_totals=variant.shows_groups, opens_cells=False)
        # The cells on show before it, those that it decides, and those on show after it.
        self.shown = self.decided = self.reached = 0

    def go_on(self, shown: CellSet, decided: CellSet) -> None:
        """From more cells on show, and what an earlier round has decided."""
        sweep, reached = self._sweep, self.reached | shown
        sweep.show(shown ^ self.shown)
        if decided:
            sweep.assume(decided)
        if found := sweep.deduce() & ~reached:
            reached |= self._grid.flood(found, self._zeros, ~reached)
        self.shown, self.decided, self.reached = shown, self._grid.all ^ sweep.undecided, reached
