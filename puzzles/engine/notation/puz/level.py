from typing import NamedTuple

from puzzles.engine.geometry.grid import Geometry, indices
from puzzles.engine.rules.board import Board

COLOURS = ("red", "orange", "yellow", "green", "blue", "indigo", "violet", "pink", "grey")
DARK = "dark "
UNCOLOURED = "uncoloured"
DECIMALS = 4
# Corners that agree in this many decimals are one.
CLOSE = 2


class PuzLevel(NamedTuple):
    """A board, and what its author says of it."""

    board: Board
    title: str = ""
    author: str = ""
    text: str = ""
    corner_flag: bool | None = None  # only where the author's differs from `counts_corners`

    @property
    def has_corners(self) -> bool:
        return counts_corners(self.board.geometry) if self.corner_flag is None else self.corner_flag


def counts_corners(geometry: Geometry) -> bool:
    """Whether some number counts a cell that touches its own at one corner only."""
    corners = {
        index: {(round(x, CLOSE), round(y, CLOSE)) for x, y in geometry.outline(index)}
        for index in indices(geometry.all)
    }
    return any(
        len(own & corners[other]) == 1
        for index, own in corners.items()
        for other in indices(geometry.around(index))
    )
