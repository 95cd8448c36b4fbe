"""The statements that every game runs.

They are SQL because building them through the ORM costs several times what running them does,
and a fast player sends ten a second.
"""

import json
from collections.abc import Sequence
from copy import copy
from functools import cache
from typing import NamedTuple
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, transaction

from accounts.models import Player
from common.rows import Columns
from common.slow_work import is_in_quick_lane
from games.errors import NoSuchGame
from games.models import Game, IdempotencyKey, Status
from puzzles.engine.rules.moves import Move
from puzzles.models import Puzzle

# What any batch may change, what the one that starts a game may too, and the one that ends it.
_POSITION = ("board", "status", "seq", "last_batch", "nf", "moved_ms", "unranked_reason")
_START = ("layout", "started_at", "clock_mark", "standby", "created_at")
_RESULT = ("finished_at", "time_ms", "bbbv", "bbbv_solved", "puzzle")

_GAME = Columns(Game)
_KEY = Columns(IdempotencyKey)
_PUZZLE = Columns(Puzzle, "id", "public_id", "stalls", "hard_stalls")
_UNCHANGED = """
    id = %s AND player_id = %s AND seq = %s AND status = %s AND unranked_reason = %s
    AND paused_ms = %s AND last_batch = %s AND paused_at IS NULL
"""
_INSERT = "INSERT INTO games_batch (game_id, seq, elapsed_ms, moves) SELECT %s, %s, %s, %s"

MAX_REMEMBERED = 2048
_remembered: dict[UUID, Game] = {}


class Version(NamedTuple):
    """Everything about a running game that another request can change."""

    player_id: int
    seq: int
    status: str
    unranked_reason: str
    paused_ms: int
    last_batch: str

    @classmethod
    def of(cls, game: Game) -> "Version":
        return cls._make(getattr(game, name) for name in cls._fields)


class Overtaken(Exception):
    """Another request changed the game after this one read it."""


def add_game(game: Game) -> None:
    _GAME.insert(game)


def add_key(key: str, game: Game) -> None:
    _KEY.insert(IdempotencyKey(player_id=game.player_id, key=key, game_id=game.id))


def find_key(player: Player, key: str) -> IdempotencyKey | None:
    return _KEY.find('player_id = %s AND "key" = %s', player.pk, key)


def load_game(player: Player, game_id: UUID) -> Game:
    stored_id = Game._meta.pk.get_db_prep_value(game_id, connections[DEFAULT_DB_ALIAS])
    game = _GAME.find("id = %s AND player_id = %s", stored_id, player.pk)
    if game is None:
        raise NoSuchGame
    game.player = player
    return game


def remember_game(game: Game) -> None:
    """A quick process holds the player's connection, so it gets the next batch too."""
    if len(_remembered) >= MAX_REMEMBERED:
        _remembered.clear()
    if is_in_quick_lane() and game.status == Status.PLAYING:
        _remembered[game.id] = copy(game)


def recall_game(player: Player, game_id: UUID, seq: int) -> Game | None:
    """Once only. It may be out of date, which saving it will tell."""
    game = _remembered.pop(game_id, None)
    if game is None or (game.player_id, game.seq) != (player.pk, seq):
        return None
    game.player = player
    return game


def load_puzzle(game: Game) -> None:
    """Fetch what a result shows of the game's puzzle, and not its proof."""
    if game.puzzle_id:
        game.puzzle = _PUZZLE.find("id = %s", game.puzzle_id)


def save_batch(game: Game, read_as: Version, elapsed_ms: int, moves: Sequence[Move]) -> None:
    """Store the moves and where they leave the game, unless it has changed since it was read."""
    database = connections[DEFAULT_DB_ALIAS]
    game_id = Game._meta.pk.get_db_prep_value(game.id, database)
    columns = _changed_by_batch(read_as.status == Status.READY, game.is_finished)
    update = f"UPDATE games_game SET {columns.assigned} WHERE {_UNCHANGED}"
    position = [*columns.values(game, database), game_id, *read_as]
    rows = [[move.action, *move.cell, move.at_ms] for move in moves]
    batch = (game_id, read_as.seq, elapsed_ms, json.dumps(rows, separators=(",", ":")))
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            # One statement is atomic by itself: one round trip instead of four.
            sql = f"WITH moved AS ({update} RETURNING 1) {_INSERT} FROM moved"
            cursor.execute(sql, [*position, *batch])
        else:
            with transaction.atomic(savepoint=False):
                cursor.execute(update, position)
                if cursor.rowcount:
                    cursor.execute(_INSERT, batch)
        if not cursor.rowcount:
            raise Overtaken


@cache
def _changed_by_batch(may_start: bool, ends: bool) -> Columns[Game]:
    return Columns(Game, *_POSITION, *(_START if may_start else ()), *(_RESULT if ends else ()))
