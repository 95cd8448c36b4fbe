"""Moves mines to reach the kinds of board that chance alone seldom gives.

Each function takes an attempt at a board and returns an attempt at a related one. A changed board
is always solved again from its start, so a repair can be wasted but never wrong.
"""

from collections.abc import Callable
from random import Random

from puzzles.engine.geometry.grid import CellSet, first_index
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.grades import Grade
from puzzles.engine.solver import Budget, Sweep

Repair = Callable[[Sweep, Grade, Random, Budget], Sweep]

LOOSENING_ROUNDS = 60
TIGHTENING_MOVES = 800
# Aimed moves cluster the mines and lower the 3BV, and free ones raise it. This share balances them.
AIMED_SHARE = 0.55


def loosen(sweep: Sweep, grade: Grade, random: Random, budget: Budget) -> Sweep:
    """Wherever the solver is stuck, send one of the mines in its way somewhere else."""
    grid = sweep.geometry
    for _ in range(LOOSENING_ROUNDS):
        if sweep.solve(grade, budget):
            break
        undecided = sweep.undecided
        blocking = undecided & sweep.board.mines
        blocking = blocking & grid.grow(sweep.opened) or blocking
        moved = 0
        while blocking:
            pocket = grid.flood(1 << first_index(blocking), undecided, undecided)
            moved |= pick(blocking & pocket, random)
            blocking &= ~pocket
        sweep = _move(sweep, moved, grid.all, random)
    return sweep


def tighten(sweep: Sweep, grade: Grade, random: Random, budget: Budget) -> Sweep:
    """Move one mine at a time, and keep each move after which easy steps decide no more."""
    grid = sweep.geometry
    knot = 0  # the cells that easy steps leave undecided
    for _ in range(TIGHTENING_MOVES):
        is_aimed = knot and random.random() < AIMED_SHARE
        mine = pick(sweep.board.mines, random)
        trial = _move(sweep, mine, grid.grow(knot) if is_aimed else grid.all, random)
        trial.solve(Grade.EASY, budget)
        left = trial.undecided
        if left.bit_count() >= knot.bit_count() and trial.solve(grade, budget):
            sweep, knot = trial, left
            if sweep.grade is grade:
                break
    return sweep


def pick(cells: CellSet, random: Random) -> CellSet:
    for _ in range(random.randrange(cells.bit_count())):
        cells &= cells - 1
    return cells & -cells


def _move(sweep: Sweep, mines: CellSet, into: CellSet, random: Random) -> Sweep:
    """A new attempt, with these mines on random cells of `into`, or anywhere if it is full."""
    board, grid = sweep.board, sweep.geometry
    barred = board.mines | (grid.grow(grid.bit(board.start)) if board.start else board.clues)
    count = mines.bit_count()
    if (into & ~barred).bit_count() >= count:
        barred |= grid.all ^ into
    layout = board.mines ^ mines | lay_mines(grid, count, barred, random)
    return Sweep(Board(grid, layout, board.start, board.clues), line_totals=sweep.line_totals)
