"""3BV: the fewest reveals that clear a board."""

from collections.abc import Iterator

from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.board import Board


def openings(board: Board) -> Iterator[CellSet]:
    """Each connected region of zeros."""
    zeros = board.zeros
    while zeros:
        region = board.geometry.flood(zeros & -zeros, zeros, zeros)
        zeros ^= region
        yield region


def bbbv(board: Board) -> int:
    return solved_bbbv(board, board.safe)


def solved_bbbv(board: Board, opened: CellSet) -> int:
    """The openings whose zeros are all open, plus the open cells that touch no zero."""
    isolated = board.safe & ~board.geometry.grow(board.zeros)
    cleared = sum(not region & ~opened for region in openings(board))
    return cleared + (isolated & opened).bit_count()
