"""A game's moves."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import orjson
from rest_framework import serializers

from accounts.models import Player
from games.api.responses.games import SYMBOLS, GameSerializer, present_game, rows_field
from games.models import Game
from games.record import RecordedMove, fresh_play, recorded_moves
from puzzles.api import ACTIONS, CellSerializer
from puzzles.engine.geometry.grid import indices
from puzzles.engine.rules.play import Play

# In moves: a few times an Expert game's.
LONG_GAME = 1000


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
    is_long = game.is_large or game.seq > LONG_GAME
    first_board, moves = _remembered_playback(game) if is_long else _playback(game)
    return {"game": present_game(game, viewer), "first_board": first_board, "moves": moves}


def _playback(game: Game) -> tuple[list[str], orjson.Fragment]:
    play = fresh_play(game)
    return play.text.split("\n"), present_moves(play, recorded_moves(game))


def present_moves(play: Play, made: Iterable[RecordedMove]) -> orjson.Fragment:
    """Each with what it changes, already as JSON."""
    moves = []
    for recorded in made:
        changes = [
            {**play.geometry.cell(index)._asdict(), "symbol": play.symbol(index)}
            for index in indices(play.apply(recorded.move))
        ]
        moves.append({**present_move(recorded), "changes": changes})
    return orjson.Fragment(orjson.dumps(moves))


# A finished game's moves never change. The longest come to 4 MB.
_remembered_playback = lru_cache(maxsize=8)(_playback)
