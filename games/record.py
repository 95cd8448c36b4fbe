"""Reading back the moves of a game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from django.db.models import QuerySet

from games.models import Batch, Game
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play

# Only marks come before a game's first reveal, and no person makes this many.
MAX_MARKS_FIRST = 500


class RecordedMove(NamedTuple):
    move: Move
    at_ms: int


def recorded_moves(game: Game) -> Iterator[RecordedMove]:
    """Each move in order, with the time at which a replay shows it.

    A client's own stamp spreads out the moves of a batch, but can put none before the move ahead
    of it or after the server received it.
    """
    return _moves_in(game.batches.all())


def _moves_in(batches: QuerySet[Batch]) -> Iterator[RecordedMove]:
    at_ms = 0
    for received_ms, moves in batches.order_by("seq").values_list("elapsed_ms", "moves"):
        for action, row, col, stamp in moves:
            claimed = received_ms if stamp is None else min(stamp, received_ms)
            at_ms = max(at_ms, claimed)
            yield RecordedMove(Move(Action(action), Cell(row, col), stamp), at_ms)


def last_cell(game: Game) -> Cell | None:
    moves = game.batches.order_by("-seq").values_list("moves", flat=True).first()
    return Cell(*moves[-1][1:3]) if moves else None


def opening_of(game: Game) -> Cell | None:
    """The first cell that was revealed, if it was safe."""
    play = fresh_play(game)
    for recorded in _moves_in(game.batches.filter(seq__lte=MAX_MARKS_FIRST, elapsed_ms=0)):
        play.apply(recorded.move)
        if play.opened:
            return None if play.opened & play.board.mines else recorded.move.cell
    return None


def fresh_play(game: Game) -> Play:
    """The game as it was before its first move."""
    board = game.mined_board
    if game.puzzle:
        clues = board.geometry.set_of(Cell(*clue) for clue in game.puzzle.clues)
        board = replace(board, clues=clues)
    return Play(game.rules, board, game.first_shown or None, game.mines)
