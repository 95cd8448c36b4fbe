"""The look-ahead of a game: the numbers that a client may hold before their cells are opened."""

from django.conf import settings

from games.models import Game, Status
from puzzles.engine.geometry.grid import CellSet, cells_showing
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.moves import HIDDEN, NUMBERS
from puzzles.engine.rules.ruleset import Measure, Ruleset
from puzzles.engine.solver.ahead import LookAhead

_ONES = bytes.maketrans(b"01", b"\x00\x01")
_WHOLE_BYTES = bytes.maketrans(b"01", b"\x00\xff")


def has_look_ahead(game: Game) -> bool:
    is_running = game.status == Status.PLAYING and not game.is_paused
    return settings.LOOK_AHEAD and is_running and game.rules.ranked_by is not Measure.TIME


def numbers_ahead(game: Game) -> list[str] | None:
    if not has_look_ahead(game):
        return None
    return NumbersAhead(game.rules, game.mined_board).at(cells_showing(game.shown, NUMBERS))


class NumbersAhead:
    """Of one game on squares, move after move.

    It draws whole boards at once, as integers with a byte for each cell. Cell by cell, drawing
    took half as long as solving.
    """

    def __init__(self, variant: Ruleset, board: Board) -> None:
        self._look_ahead = LookAhead(variant, board)
        hidden, line = board.geometry.draw(0, HIDDEN, HIDDEN), 8 * board.geometry.stride
        self._size, self._hidden = len(hidden), int.from_bytes(hidden.encode(), "little")
        mines = self._as_bytes(board.mines, _ONES)
        in_row = mines + (mines << 8) + (mines >> 8)
        zeros = int.from_bytes(NUMBERS[0].encode() * self._size)
        self._to_numbers = (zeros + in_row + (in_row << line) + (in_row >> line)) ^ self._hidden

    def at(self, opened: CellSet) -> list[str]:
        """Rows like the board's, with a digit for each cell of the look-ahead."""
        mask = self._as_bytes(self._look_ahead.at(opened), _WHOLE_BYTES)
        drawn = self._hidden ^ (self._to_numbers & mask)
        return drawn.to_bytes(self._size, "little").decode().split("\n")

    @staticmethod
    def _as_bytes(cells: CellSet, table: bytes) -> int:
        return int.from_bytes(f"{cells:b}".encode().translate(table))
