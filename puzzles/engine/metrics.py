"""3BV: the fewest reveals that clear a board."""

from collections.abc import Iterator

from puzzles.engine.board import Board
from puzzles.engine.grid import CellSet


def openings(board: Board) -> Iterator[CellSet]:
    """Each connected region of zeros."""
    zeros = board.zeros
    while zeros:
        region = board.grid.flood(zeros & -zeros, zeros, zeros)
        zeros ^= region
        yield region


def bbbv(board: Board) -> int:
    return solved_bbbv(board, board.safe)


def solved_bbbv(board: Board, opened: CellSet) -> int:
    """The openings whose zeros are all open, plus the open cells that touch no zero."""
    isolated = board.safe & ~board.grid.grow(board.zeros)
    cleared = sum(not region & ~opened for region in openings(board))
    return cleared + (isolated & opened).bit_count()
