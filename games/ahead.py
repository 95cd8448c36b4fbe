"""The look-ahead of a game: the numbers that a client may hold before their cells are opened."""

from functools import lru_cache

from django.conf import settings

from games.models import GAMES_IN_MEMORY, Game, Status
from puzzles.engine.geometry.grid import cells_showing, indices
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.moves import HIDDEN, NUMBERS
from puzzles.engine.solver.ahead import LookAhead
from puzzles.engine.variants import Measure

_WHOLE_BYTES = bytes.maketrans(b"01", b"\x00\xff")
_look_ahead_of = lru_cache(maxsize=GAMES_IN_MEMORY)(LookAhead)


def numbers_ahead(game: Game) -> list[str] | None:
    """Rows like the board's, with a digit for each cell of the look-ahead, if there is one."""
    is_running = game.status == Status.PLAYING and not game.is_paused
    if not (settings.LOOK_AHEAD and is_running) or game.rules.ranked_by is Measure.TIME:
        return None
    board = game.mined_board
    cells = _look_ahead_of(game.rules, board).at(cells_showing(game.shown, NUMBERS))
    hidden, numbers = _as_integers(board)
    # Whole boards at once, a byte for each cell: cell by cell, this took half as long as solving.
    size = len(game.shown)
    mask = int.from_bytes(f"{cells:0{size}b}".encode().translate(_WHOLE_BYTES), "big")
    return (hidden & ~mask | numbers & mask).to_bytes(size, "little").decode().split("\n")


@lru_cache(maxsize=GAMES_IN_MEMORY)
def _as_integers(board: Board) -> tuple[int, int]:
    """The board's text with every cell hidden, and with every number shown."""
    hidden = board.geometry.draw(0, HIDDEN, HIDDEN).encode()
    numbers = bytearray(hidden)
    for index in indices(board.safe):
        numbers[index] = ord(NUMBERS[board.number(index)])
    return int.from_bytes(hidden, "little"), int.from_bytes(numbers, "little")
