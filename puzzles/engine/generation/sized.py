"""Makes a proved board of any size, whose mines may be far too dense for chance to give one."""

from random import Random

from puzzles.engine.geometry.grid import CellSet, Grid, first_index
from puzzles.engine.rules.board import FREE_CELLS, Board, lay_mines
from puzzles.engine.solver import Budget, Sweep
from puzzles.engine.variants import Variant
from puzzles.engine.variants.repair import pick

# Up to this share of mines, a board of any size takes a moment.
SURE_SHARE = 0.25
# A start that has not led anywhere after so many rounds may never.
ROUNDS = 1000


def sure_count(grid: Grid) -> int:
    """The most mines with which a board is certain to be found."""
    cells = grid.all.bit_count()
    return min(int(SURE_SHARE * cells), cells - FREE_CELLS)


def make_sized(variant: Variant, grid: Grid, count: int, random: Random, budget: Budget) -> Board:
    """A board that easy and medium steps solve. Raises OutOfBudget; a round costs a unit a cell.

    Wherever the solver sticks, a mine in its way is sent elsewhere and it goes on from there. That
    may spoil a part that it has passed, so the last round solves the board from its start.
    """
    while True:
        start = variant.pick_start(grid, random)
        clear = grid.grow(grid.bit(start))
        mines, decided = lay_mines(grid, count, clear, random), 0
        for _ in range(ROUNDS):
            budget.spend(grid.rows * grid.cols)
            sweep = variant.sweep(Board(grid, mines, start))
            sweep.assume(decided)
            sweep.deduce()
            if not (sweep.undecided or decided):
                return sweep.board
            decided = grid.all ^ sweep.undecided if sweep.undecided else 0
            if moved := _in_the_way(sweep, random):
                mines ^= moved
                mines |= lay_mines(grid, moved.bit_count(), mines | clear, random)


def _in_the_way(sweep: Sweep, random: Random) -> CellSet:
    """A mine from each stretch of the edge of what is open, or from the wall around the rest."""
    geometry, undecided, mines = sweep.geometry, sweep.undecided, sweep.board.mines
    edge = undecided & geometry.grow(sweep.opened)
    chosen, left = 0, edge & mines
    while left:
        stretch = geometry.flood(1 << first_index(left), edge, edge)
        chosen |= pick(left & stretch, random)
        left &= ~stretch
    return chosen or (undecided and pick(mines & geometry.grow(undecided), random))
