"""Reading back the moves of a game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from games.models import Game
from puzzles.engine.grid import Cell
from puzzles.engine.moves import Action, Move
from puzzles.engine.rules import Play


class RecordedMove(NamedTuple):
    move: Move
    at_ms: int


def recorded_moves(game: Game) -> Iterator[RecordedMove]:
    """Each move in order, with the time at which a replay shows it.

    A client's own stamp spreads out the moves of a batch, but can put none before the move ahead
    of it or after the server received it.
    """
    at_ms = 0
    for batch in sorted(game.batches.all(), key=lambda batch: batch.seq):
        for action, row, col, stamp in batch.moves:
            claimed = batch.elapsed_ms if stamp is None else min(stamp, batch.elapsed_ms)
            at_ms = max(at_ms, claimed)
            yield RecordedMove(Move(Action(action), Cell(row, col), stamp), at_ms)


def last_cell(game: Game) -> Cell | None:
    moves = game.batches.order_by("-seq").values_list("moves", flat=True).first()
    return Cell(*moves[-1][1:3]) if moves else None


def fresh_play(game: Game) -> Play:
    """The game as it was before its first move."""
    clues = game.puzzle.board.clues if game.puzzle else 0
    return Play(game.rules, replace(game.mined_board, clues=clues), mine_count=game.mines)
