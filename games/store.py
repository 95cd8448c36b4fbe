"""The statements of the move path.

They are SQL because building them through the ORM costs several times what running them does,
and a fast player sends ten a second.
"""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple
from uuid import UUID

from django.db import connection, transaction

from accounts.models import Player
from games.errors import NoSuchGame
from games.models import Game
from puzzles.engine.moves import Move

_COLUMNS = [field.attname for field in Game._meta.concrete_fields]
_SELECT = f"SELECT {', '.join(_COLUMNS[1:])} FROM games_game WHERE id = %s AND player_id = %s"
_UPDATE = """
    UPDATE games_game
    SET board = %s, layout = %s, status = %s, seq = %s, last_batch = %s, nf = %s, started_at = %s
    WHERE id = %s AND player_id = %s AND seq = %s AND status = %s AND unranked_reason = %s
"""
_INSERT = "INSERT INTO games_batch (game_id, seq, elapsed_ms, moves) SELECT %s, %s, %s, %s"


class Version(NamedTuple):
    """Everything about a game in play that another request can change."""

    player_id: int
    seq: int
    status: str
    unranked_reason: str

    @classmethod
    def of(cls, game: Game) -> "Version":
        return cls(game.player_id, game.seq, game.status, game.unranked_reason)


class Overtaken(Exception):
    """Another request changed the game after this one read it."""


def load_game(player: Player, game_id: UUID) -> Game:
    with connection.cursor() as cursor:
        cursor.execute(_SELECT, [game_id.hex, player.pk])
        row = cursor.fetchone()
    if row is None:
        raise NoSuchGame
    # SQLite returns times without their zone.
    values = [value.replace(tzinfo=UTC) if type(value) is datetime else value for value in row]
    game = Game.from_db(connection.alias, _COLUMNS, [game_id, *values])
    game.player = player
    return game


def save_batch(game: Game, read_as: Version, elapsed_ms: int, moves: Sequence[Move]) -> None:
    """Store the moves and where they leave the game, unless it has changed since it was read."""
    position = [
        *(game.board, game.layout, str(game.status), game.seq, game.last_batch, game.nf),
        connection.ops.adapt_datetimefield_value(game.started_at),
        game.id.hex,
        *read_as,
    ]
    rows = [[move.action, *move.cell, move.at_ms] for move in moves]
    batch = (game.id.hex, read_as.seq, elapsed_ms, json.dumps(rows, separators=(",", ":")))
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # One statement is atomic by itself: one round trip instead of four.
            sql = f"WITH moved AS ({_UPDATE} RETURNING 1) {_INSERT} FROM moved"
            cursor.execute(sql, [*position, *batch])
        else:
            with transaction.atomic():
                cursor.execute(_UPDATE, position)
                if cursor.rowcount:
                    cursor.execute(_INSERT, batch)
        if not cursor.rowcount:
            raise Overtaken
