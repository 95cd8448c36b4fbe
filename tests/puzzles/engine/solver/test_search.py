from itertools import combinations
from random import Random

import pytest

from puzzles.engine.geometry.grid import Cell, Grid, indices
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.constraints import constraints_of
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.play import Play
from puzzles.engine.solver import Budget, OutOfBudget, find_steps
from puzzles.engine.variants import VARIANTS
from tests.puzzles.engine.pictures import view_of


def described(view, steps):
    return [(view.geometry.cells(step.safe), view.geometry.cells(step.mines)) for step in steps]


def brute_force(constraints):
    """The safe cells and the mines that every layout of the constraints' cells agrees on."""
    cells = 0
    for constraint in constraints:
        cells |= constraint.cells
    layouts = [0]
    for index in indices(cells):
        layouts += [layout | 1 << index for layout in layouts]
    safe = mines = cells
    for _, counted, count in constraints:
        layouts = [layout for layout in layouts if (layout & counted).bit_count() == count]
    for layout in layouts:
        safe, mines = safe & ~layout, mines & layout
    return safe, mines


def small_views(variant, count):
    """Small boards with some safe cells on show, and every easy step already taken."""
    random, grid = Random(variant), Grid.of(4, 5)
    while count:
        mines = lay_mines(grid, random.randint(4, 8), 0, random)
        board = Board(grid, mines, clues=lay_mines(grid, random.randint(2, 6), mines, random))
        view, known = Play(VARIANTS[variant], board).view(), {"safe": 0, "mines": 0}
        while step := next(find_steps(view, Grade.EASY, **known), None):
            known = {"safe": known["safe"] | step.safe, "mines": known["mines"] | step.mines}
        if 0 < (grid.all & ~(board.clues | sum(known.values()))).bit_count() <= 12:
            count -= 1
            yield view, known


@pytest.mark.parametrize("variant", ["noguess", "tametsi"])
def test_medium_steps_are_exactly_what_any_two_constraints_prove(variant):
    for view, known in small_views(variant, 40):
        pairs = combinations(constraints_of(view, **known), 2)
        proofs = {frozenset(pair): brute_force(pair) for pair in pairs}
        steps = find_steps(view, Grade.MEDIUM, **known)
        found = {frozenset(step.constraints): (step.safe, step.mines) for step in steps}
        assert found == {pair: cells for pair, cells in proofs.items() if any(cells)}


@pytest.mark.parametrize("variant", ["noguess", "tametsi"])
def test_hard_steps_are_true_minimal_and_complete(variant):
    seen = 0
    for view, known in small_views(variant, 250):
        if next(find_steps(view, Grade.MEDIUM, **known), None):
            continue
        proved = 0
        for step in find_steps(view, Grade.HARD, **known):
            assert 3 <= len(step.constraints) <= 8
            assert (step.safe, step.mines) == brute_force(step.constraints)
            for fewer in combinations(step.constraints, len(step.constraints) - 1):
                assert sum(brute_force(fewer)) != step.cells
            proved |= step.cells
            seen += 1
        assert proved == sum(brute_force(constraints_of(view, **known)))
    assert seen >= 10


def test_steps_come_nearest_first():
    view = view_of("0... .... .... ...3", 4)
    corner, far = ([(0, 1), (1, 0), (1, 1)], []), ([], [(2, 2), (2, 3), (3, 2)])
    assert described(view, find_steps(view, Grade.EASY, near=Cell(0, 0))) == [corner, far]
    assert described(view, find_steps(view, Grade.EASY, near=Cell(3, 3))) == [far, corner]


def test_a_flag_counts_only_when_it_is_given_as_proved():
    view = view_of("1F.. .... .... ....", 3)
    assert described(view, find_steps(view, Grade.EASY)) == []
    steps = find_steps(view, Grade.EASY, mines=view.flags)
    assert described(view, steps) == [([(1, 0), (1, 1)], [])]


def test_constraints_can_be_limited_to_those_that_count_some_cells():
    view = view_of("1... .... .... ...1", 2, row_totals=(1, 0, 1, 0), col_totals=(0, 1, 1, 0))
    constraints = constraints_of(view, touching=view.geometry.bit(Cell(0, 1)))
    sources = [tuple(constraint.source) for constraint in constraints]
    assert sources == [("number", 0), ("row", 0), ("column", 1), ("total", 0)]


@pytest.mark.parametrize("budget", [Budget(work=10), Budget(deadline=0)])
def test_a_search_that_runs_out_says_so(budget):
    view = view_of("..... .2.2. ..2.. .....", 6)
    with pytest.raises(OutOfBudget):
        next(find_steps(view, Grade.HARD, budget=budget))
