from collections import Counter
from random import Random

import pytest

from puzzles.engine.geometry.grid import Cell, Grid
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.checker import check_proof
from puzzles.engine.rules.grades import Grade
from puzzles.engine.solver import Budget
from puzzles.engine.variants import VARIANTS
from tests.puzzles.engine import reference


def random_boards(variant, count, longest_side):
    random = Random(variant.name)
    for _ in range(count):
        grid = Grid.of(random.randint(4, longest_side), random.randint(4, longest_side))
        mine_count = grid.rows * grid.cols // random.randint(3, 5)
        if variant.opens_cells:
            start = Cell(random.randrange(grid.rows), random.randrange(grid.cols))
            yield Board(
                grid, lay_mines(grid, mine_count, grid.grow(grid.bit(start)), random), start
            )
        else:
            mines = lay_mines(grid, mine_count, 0, random)
            yield Board(grid, mines, clues=lay_mines(grid, mine_count + 2, mines, random))


@pytest.mark.parametrize("name", ["noguess", "tametsi", "tentaizu"])
@pytest.mark.parametrize("up_to", [Grade.EASY, Grade.MEDIUM])
def test_a_sweep_stops_exactly_where_the_reference_solver_does(name, up_to):
    variant, outcomes = VARIANTS[name], Counter()
    for board in random_boards(variant, 150, longest_side=7):
        sweep, plain = variant.sweep(board), reference.Solver(board, variant.line_totals)
        grade = sweep.grade if sweep.solve(up_to, Budget()) else None
        assert grade == plain.grade(up_to)
        assert set(board.geometry.cells(sweep.undecided)) == plain.undecided
        if grade:
            check_proof(variant, board, grade, sweep.proof())
        outcomes[grade] += 1
    assert outcomes[up_to] > 0
    assert outcomes[None] > 0


@pytest.mark.parametrize("name", ["noguess", "tentaizu"])
def test_hard_steps_go_as_far_as_trying_every_set_of_constraints(name):
    variant, hard_boards = VARIANTS[name], 0
    for board in random_boards(variant, 150, longest_side=5):
        sweep, plain = variant.sweep(board), reference.Solver(board, variant.line_totals)
        grade = sweep.grade if sweep.solve(Grade.HARD, Budget()) else None
        assert grade == plain.grade()
        assert set(board.geometry.cells(sweep.undecided)) == plain.undecided
        hard_boards += sweep.grade is Grade.HARD
    assert hard_boards > 0
