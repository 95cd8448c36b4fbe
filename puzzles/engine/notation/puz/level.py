from typing import NamedTuple

from puzzles.engine.rules.board import Board

COLOURS = ("red", "orange", "yellow", "green", "blue", "indigo", "violet", "pink", "grey")
DARK = "dark "
UNCOLOURED = "uncoloured"
DECIMALS = 4


class PuzLevel(NamedTuple):
    """A board, and what its author says of it."""

    board: Board
    title: str = ""
    author: str = ""
    text: str = ""
