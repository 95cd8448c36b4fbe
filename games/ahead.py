"""The look-ahead of a game: the numbers that a client may hold before their cells are opened."""

from django.conf import settings

from games.models import Game, Status
from puzzles.engine.ahead import look_ahead
from puzzles.engine.grid import cells_showing, indices
from puzzles.engine.moves import HIDDEN, NUMBERS
from puzzles.engine.variants import Measure


def numbers_ahead(game: Game) -> list[str] | None:
    """Rows like the board's, with a digit for each cell of the look-ahead, if there is one."""
    is_running = game.status == Status.PLAYING and not game.is_paused
    if not (settings.LOOK_AHEAD and is_running) or game.rules.ranked_by is Measure.TIME:
        return None
    board = game.mined_board
    symbols = list("\n".join([HIDDEN * board.grid.cols] * board.grid.rows))
    for index in indices(look_ahead(game.rules, board, cells_showing(game.board, NUMBERS))):
        symbols[index] = NUMBERS[board.number(index)]
    return "".join(symbols).split("\n")
