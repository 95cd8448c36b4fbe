from fractions import Fraction
from random import Random

import ms_toollib
import pytest

from harness.hint_player import follow_hints
from puzzles.engine.coach.counting import chains_of
from puzzles.engine.coach.probability import exact_chances
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.constraints import constraints_of
from puzzles.engine.rules.play import Play
from puzzles.engine.solver import Budget, OutOfBudget
from puzzles.engine.variants.base import EXPERT
from tests.puzzles.engine.coach.positions import CLASSIC, small_game, true_chances, view_of

TOOLLIB_HIDDEN = 10


def chances_by_cell(view, work=10**7):
    *numbers, total = constraints_of(view)
    return {
        cell: Fraction(ways, out_of)
        for cells, ways, out_of in exact_chances([*chains_of(numbers)], total, Budget(work))
        for cell in view.geometry.cells(cells)
    }


def stuck_expert_game(random):
    grid, start = EXPERT.grid, Cell(8, 15)
    while True:
        mines = lay_mines(grid, EXPERT.mines, grid.grow(grid.bit(start)), random)
        play = Play(CLASSIC, Board(grid, mines, start))
        *_, (hint, _) = follow_hints(play)
        if hint.guess:
            return play.view(), hint.guess


def test_chances_equal_brute_force_on_small_boards():
    random = Random(1)
    for _ in range(200):
        view = small_game(random).view()
        assert chances_by_cell(view) == true_chances(view), view


@pytest.mark.parametrize("seed", range(12))
def test_chances_and_the_guess_equal_ms_toollib_on_expert_positions(seed):
    view, guess = stuck_expert_game(Random(seed))
    board = [
        [int(symbol) if symbol.isdigit() else TOOLLIB_HIDDEN for symbol in row]
        for row in view.text.split("\n")
    ]
    theirs, _ = ms_toollib.cal_probability_onboard(board, EXPERT.mines)
    ours = chances_by_cell(view)
    for (row, col), chance in ours.items():
        assert float(chance) == pytest.approx(theirs[row][col], abs=1e-9)
    assert guess.exact
    assert guess.mine_probability == float(min(ours.values())) == float(ours[guess.row, guess.col])


def test_the_mine_total_changes_the_chances():
    rows = "..... .1.1. ..... ....."
    shared = Cell(0, 2)
    assert chances_by_cell(view_of(rows, 2))[shared] == Fraction(1, 8)
    assert chances_by_cell(view_of(rows, 6))[shared] == Fraction(1, 128)


def test_counting_stops_when_its_budget_ends():
    with pytest.raises(OutOfBudget):
        chances_by_cell(view_of("..... .1.1. ..... .....", 2), work=10)
