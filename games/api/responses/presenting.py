"""Games as the API shows them.

Plain dictionaries, since a serializer would cost as much as the rest of a move. Their shapes are
declared in `serializers`, and the tests hold the two together.
"""

from typing import Any

from django.utils import timezone

from accounts.models import Player
from games.access import may_see_mines
from games.models import Game
from games.record import RecordedMove, fresh_play, recorded_moves
from puzzles.engine.grid import indices
from puzzles.engine.moves import FLAG


def present_game(game: Game, viewer: Player | None) -> dict[str, Any]:
    rows = game.board.split("\n")
    totalled = game.mined_board if game.rules.line_totals else None
    start = game.start
    return {
        "id": str(game.id),
        "variant": game.variant,
        "level": game.level,
        "grade": game.grade or None,
        "daily": game.daily,
        "rows": len(rows),
        "cols": len(rows[0]),
        "mines": game.mines,
        "mines_left": game.mines - game.board.count(FLAG),
        "status": game.status,
        "seq": game.seq,
        "elapsed_ms": game.elapsed_ms(timezone.now()),
        "board": rows,
        "start": start._asdict() if start else None,
        "row_totals": totalled.row_totals if totalled else None,
        "col_totals": totalled.col_totals if totalled else None,
        "ranked": game.ranked,
        "unranked_reason": game.unranked_reason or None,
        "player": {"username": game.player.username},
        "created_at": game.created_at,
        "result": _present_result(game, viewer) if game.is_finished else None,
    }


def _present_result(game: Game, viewer: Player | None) -> dict[str, Any]:
    puzzle = game.puzzle if may_see_mines(viewer, game) else None
    return {
        "time_ms": game.time_ms,
        "bbbv": game.bbbv,
        "bbbv_solved": game.bbbv_solved,
        "bbbv_per_s": game.bbbv_per_s,
        "clicks": game.seq,
        "efficiency": game.efficiency,
        "nf": game.nf,
        "finished_at": game.finished_at,
        "layout": game.layout.split("\n") if puzzle else None,
        "puzzle": str(puzzle.public_id) if puzzle else None,
    }


def present_move(recorded: RecordedMove) -> dict[str, Any]:
    return {"action": recorded.move.action, **recorded.move.cell._asdict(), "at_ms": recorded.at_ms}


def present_replay(game: Game, viewer: Player | None) -> dict[str, Any]:
    play = fresh_play(game)
    first_board = play.text.split("\n")
    moves = []
    for recorded in recorded_moves(game):
        changes = [
            {**play.grid.cell(index)._asdict(), "symbol": play.symbol(index)}
            for index in indices(play.apply(recorded.move))
        ]
        moves.append({**present_move(recorded), "changes": changes})
    return {"game": present_game(game, viewer), "first_board": first_board, "moves": moves}
