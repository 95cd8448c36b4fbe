import re

from puzzles.drawing import draw_board
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.board import Board
from tests.puzzles.boards import EASY, MEDIUM, TENTAIZU

LAYOUT = "...*.\n.....\n*..*.\n....."
BOARD = Board.from_text(LAYOUT, Cell(0, 0))


def cells_of(html):
    found = re.findall(r'<td class="([^"]*)" title="\((\d+), (\d+)\)">([^<]*)', html)
    return {(int(row), int(col)): (set(names.split()), text) for names, row, col, text in found}


def totals_of(html):
    return [int(total) for total in re.findall(r'class="total">(\d+)', html)]


def test_a_solved_board_shows_its_start_numbers_and_mines():
    cells = cells_of(draw_board(BOARD, MEDIUM.variant))
    assert [cells[0, col][1] for col in range(5)] == ["✕", "", "1", "", "1"]
    assert [cells[1, col][1] for col in range(5)] == ["1", "1", "2", "2", "2"]
    mines = [cell for cell, (names, _) in cells.items() if "mine" in names]
    assert mines == [(0, 3), (2, 0), (2, 3)]


def test_totals_are_drawn_only_where_the_variant_shows_them():
    assert totals_of(draw_board(BOARD, EASY.variant)) == [1, 0, 2, 0, 1, 0, 0, 2, 0]
    assert totals_of(draw_board(BOARD, MEDIUM.variant)) == []


def test_a_board_of_clues_shows_no_other_number_and_writes_a_clue_of_zero():
    board = Board.from_text(LAYOUT, clues=[Cell(0, 0), Cell(1, 2)])
    cells = cells_of(draw_board(board, TENTAIZU.variant))
    assert {cell: text for cell, (_, text) in cells.items() if text} == {(0, 0): "0", (1, 2): "2"}


def test_a_position_shows_its_marks_over_the_mines():
    cells = cells_of(draw_board(BOARD, EASY.variant, "001X?\n112..\nFF.S.\n....."))
    assert cells[0, 3] == ({"hit", "mine"}, "")
    assert cells[0, 4] == ({"shut", "unsure"}, "?")
    assert cells[2, 0] == ({"shut", "flag", "mine"}, "")
    assert cells[2, 1] == ({"shut", "flag"}, "")
    assert cells[3, 0] == ({"shut"}, "")
