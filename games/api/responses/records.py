"""A game's moves."""

from typing import Any

from rest_framework import serializers

from accounts.models import Player
from games.api.responses.games import SYMBOLS, GameSerializer, present_game, rows_field
from games.models import Game
from games.record import RecordedMove, fresh_play, recorded_moves
from puzzles.api.fields import ACTIONS, CellSerializer
from puzzles.engine.grid import indices


class RecordedMoveSerializer(CellSerializer):
    """A move that was made."""

    action = serializers.ChoiceField(ACTIONS)
    at_ms = serializers.IntegerField(help_text="Since the clock started; never decreases.")


def present_move(recorded: RecordedMove) -> dict[str, Any]:
    return {"action": recorded.move.action, **recorded.move.cell._asdict(), "at_ms": recorded.at_ms}


class ChangeSerializer(CellSerializer):
    """A cell and what it now shows."""

    symbol = serializers.CharField(help_text=SYMBOLS)


class ReplayMoveSerializer(RecordedMoveSerializer):
    """A move and what it did."""

    changes = ChangeSerializer(many=True)


class ReplaySerializer(serializers.Serializer[Any]):
    game = GameSerializer()
    first_board = rows_field(
        help_text="Before any move. Apply each move's `changes` to it in turn."
    )
    moves = ReplayMoveSerializer(many=True)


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
