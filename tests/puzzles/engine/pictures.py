"""Boards and views written as pictures: rows apart by white space."""

from puzzles.engine.geometry.grid import Cell, cells_showing
from puzzles.engine.geometry.tilings import TILINGS, symbols_in
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.moves import NUMBERS
from puzzles.engine.rules.view import View


def rows(picture):
    return "\n".join(picture.split())


def board_of(picture):
    """`*` is a mine, `>` the start, and a digit a clue."""
    text = rows(picture)
    grid = Board.from_text(text).geometry
    start = Cell(*divmod(text.index(">"), grid.stride)) if ">" in text else None
    return Board(grid, cells_showing(text, "*"), start, cells_showing(text, NUMBERS))


def view_of(picture, mine_count, **totals):
    return View(rows(picture), mine_count, **totals)


def shape_of(tiling, picture):
    """`#` is where there is no cell."""
    return TILINGS[tiling].shape(symbols_in(picture))
