"""The search that knows the mines, on which a verdict falls back among large totals."""

from random import Random

from puzzles.engine.generation.verification import verify
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.solver import Budget, hard
from puzzles.engine.solver.formula import TooManyConflicts
from puzzles.engine.variants import VARIANTS

TESSERA = VARIANTS["tessera"]
LINES = ["row 1", "row 3", "row 4", "column 2", "column 5"]
SHAPE = sketch("squares", "...... " * 6, "rrrbbb " * 6, LINES).geometry


def test_it_decides_the_same_cells_as_the_search_that_does_not(monkeypatch):
    random = Random(1)
    layouts = [lay_mines(SHAPE, 12, 0, random) for _ in range(40)]
    boards = [Board(SHAPE, mines, clues=lay_mines(SHAPE, 5, mines, random)) for mines in layouts]

    def left_by(board):
        sweep = TESSERA.sweep(board)
        sweep.solve_at_any_length(Budget(10**7))
        return sweep.undecided

    def get_lost(constraints, budget):
        raise TooManyConflicts

    expected = [left_by(board) for board in boards]
    monkeypatch.setattr(hard, "any_step", get_lost)
    assert [left_by(board) for board in boards] == expected
    verdicts = [verify(TESSERA, board) for board in boards]
    assert [each.needs_guess for each in verdicts] == [bool(left) for left in expected]
    assert any(each.solvable and each.hard_stalls for each in verdicts)
    assert any(expected)
