from random import Random

import ms_toollib

from puzzles.engine.geometry.grid import Grid
from puzzles.engine.measures.metrics import bbbv, solved_bbbv
from puzzles.engine.rules.board import Board, lay_mines
from tests.puzzles.engine.pictures import board_of


def test_3bv_agrees_with_ms_toollib_on_a_thousand_boards():
    random = Random(1)
    for _ in range(1000):
        grid = Grid.of(random.randint(4, 20), random.randint(4, 30))
        mines = lay_mines(grid, random.randint(1, grid.rows * grid.cols // 3), 0, random)
        board = Board(grid, mines)
        marked = [[-(symbol == "*") for symbol in row] for row in board.layout]
        assert bbbv(board) == ms_toollib.cal_bbbv(ms_toollib.cal_board_numbers(marked))


def test_solved_3bv_counts_whole_openings_and_lone_numbers():
    board = board_of("..*. ..*. ..*. ..*.")
    opening, _, _, lone = board.geometry.col_sets
    assert bbbv(board) == 5
    assert solved_bbbv(board, opening) == 1
    assert solved_bbbv(board, opening ^ 1) == 0
    assert solved_bbbv(board, lone) == 4
