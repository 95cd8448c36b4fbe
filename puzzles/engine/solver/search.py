"""The steps open to a player, found from nothing but what the player sees."""

from collections.abc import Iterator

from puzzles.engine.constraints import constraints_of
from puzzles.engine.grades import Grade
from puzzles.engine.grid import Cell, CellSet, indices
from puzzles.engine.solver.budget import Budget
from puzzles.engine.solver.hard import hard_steps
from puzzles.engine.solver.steps import Step, easy_steps, medium_steps
from puzzles.engine.view import View


def find_steps(
    view: View,
    grade: Grade,
    *,
    mines: CellSet = 0,
    safe: CellSet = 0,
    near: Cell | None = None,
    budget: Budget | None = None,
) -> Iterator[Step]:
    """The steps of one grade, given the cells already proved; those closest to `near` first.

    Ask for the grades in order: a step that a simpler one makes needless may be left out. Hard
    steps are found one at a time, and raise OutOfBudget when the budget ends before they do.
    """
    constraints = constraints_of(view, mines, safe)
    grid = view.grid
    origin = near or Cell(0, 0)

    def distance(index: int) -> int:
        row, col = grid.cell(index)
        return (row - origin.row) ** 2 + (col - origin.col) ** 2

    if grade is Grade.HARD:
        return hard_steps(constraints, budget or Budget(), distance)
    steps = easy_steps(constraints) if grade is Grade.EASY else medium_steps(constraints)
    return iter(sorted(steps, key=lambda step: min(map(distance, indices(step.cells)))))
