"""The steps open to a player, found from nothing but what the player sees."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from puzzles.engine.geometry.grid import Cell, CellSet, first_index, indices
from puzzles.engine.rules.constraints import Constraint, constraints_of
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.view import View
from puzzles.engine.solver.budget import Budget
from puzzles.engine.solver.hard import hard_steps, short_steps
from puzzles.engine.solver.steps import Step, easy_steps, medium_steps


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
    grid = view.geometry
    origin = grid.index(near) if near and near in grid else first_index(grid.all)
    constraints = constraints_of(view, mines, safe)
    return steps_among(constraints, grade, partial(grid.distance, origin), budget or Budget())


def steps_among(
    constraints: Sequence[Constraint],
    grade: Grade,
    distance: Callable[[int], float],
    budget: Budget,
) -> Iterator[Step]:
    """The same search, over some of the constraints on show. `distance` takes a cell's index."""
    if grade is Grade.HARD:
        return _shortest_first(constraints, distance, budget)
    steps = easy_steps(constraints) if grade is Grade.EASY else medium_steps(constraints)
    return iter(sorted(steps, key=lambda step: min(map(distance, indices(step.cells)))))


def _shortest_first(
    constraints: Sequence[Constraint], distance: Callable[[int], float], budget: Budget
) -> Iterator[Step]:
    proved = 0
    for search in short_steps, hard_steps:
        for step in search(constraints, budget, distance):
            if step.cells & ~proved:
                proved |= step.cells
                yield step
