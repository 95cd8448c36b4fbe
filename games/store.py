"""The statements that every game runs.

They are SQL because building them through the ORM costs several times what running them does,
and a fast player sends ten a second.
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import attrgetter
from typing import Any, NamedTuple
from uuid import UUID

import orjson
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

from accounts.models import Player
from common.rows import Columns
from games.errors import NoSuchGame
from games.models import Game, IdempotencyKey, Status
from puzzles.engine.rules.moves import Move
from puzzles.engine.rules.play import Play
from puzzles.models import Puzzle

# What any batch may change, what the one that starts a game may too, and the one that ends it.
_POSITION = ("shown", "status", "seq", "last_batch", "nf", "moved_ms", "unranked_reason")
_START = ("layout", "started_at", "clock_mark", "standby", "created_at")
_RESULT = ("finished_at", "time_ms", "bbbv", "bbbv_solved", "puzzle")
# In the order of `Columns`, which is the model's.
_position_of = attrgetter(*(each.name for each in Game._meta.fields if each.name in _POSITION))

_GAME = Columns(Game)
_SIZE = Columns(Game, "id", "variant", "level", "shown")
_KEY = Columns(IdempotencyKey)
_PUZZLE = Columns(
    Puzzle, "id", "public_id", "variant", "layout", "clues", "bbbv", "stalls", "hard_stalls"
)
_UNCHANGED = """
    id = %s AND player_id = %s AND seq = %s AND status = %s AND unranked_reason = %s
    AND paused_ms = %s AND last_batch = %s AND paused_at IS NULL
"""
_INSERT = "INSERT INTO games_batch (game_id, seq, elapsed_ms, moves) SELECT %s, %s, %s, %s"
# PostgreSQL's for many games. It leaves out one that is locked, which would hold up the rest.
_SAVE_MANY = """
    WITH change AS (
        SELECT * FROM json_to_recordset(%s::json) AS change (
            id uuid, {declared}, made text, was_player_id bigint, was_seq integer, was_status text,
            was_unranked_reason text, was_paused_ms bigint, was_last_batch text
        )
    ), moved AS (
        UPDATE games_game AS game SET ({listed}) = ({new}) FROM change
        WHERE game.id = change.id AND game.paused_at IS NULL AND ({now}) = ({was})
        AND game.id = ANY(ARRAY(
            SELECT id FROM games_game WHERE id = ANY(ARRAY(SELECT id FROM change))
            FOR NO KEY UPDATE SKIP LOCKED
        ))
        RETURNING game.id, was_seq, change.moved_ms, made::jsonb
    )
    INSERT INTO games_batch (game_id, seq, elapsed_ms, moves) SELECT * FROM moved RETURNING game_id
"""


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
        return cls._make(_version_of(game))


_version_of = attrgetter(*Version._fields)
_WAS = [f"was_{name}" for name in Version._fields]


class Change(NamedTuple):
    """A batch that has been judged, and where it leaves its game."""

    game: Game
    read_as: Version
    moves: Sequence[Move]
    position: Play


class Overtaken(Exception):
    """Another request changed the game after this one read it."""


def add_game(game: Game) -> None:
    _GAME.insert(game)


def add_key(key: str, game: Game) -> None:
    _KEY.insert(IdempotencyKey(player_id=game.player_id, key=key, game_id=game.id))


def find_key(player: Player, key: str) -> IdempotencyKey | None:
    return _KEY.find('player_id = %s AND "key" = %s', player.pk, key)


def load_game(player: Player, game_id: UUID) -> Game:
    game = _GAME.find("id = %s AND player_id = %s", game_id.hex, player.pk)
    if game is None:
        raise NoSuchGame
    game.player = player
    return game


def load_size(game_id: UUID) -> Game | None:
    """Anyone's game, with only what `is_large` needs."""
    return _SIZE.find("id = %s", game_id.hex)


def load_puzzle(game: Game) -> None:
    """Fetch what a result shows of the game's puzzle, and not its proof."""
    if game.puzzle_id:
        game.puzzle = _PUZZLE.find("id = %s", game.puzzle_id)


def save_batch(change: Change) -> None:
    """Store the moves and where they leave the game, unless it has changed since it was read."""
    database = connections[DEFAULT_DB_ALIAS]
    update, position, batch = _statement_for(change, database)
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            # One statement is atomic by itself: one round trip instead of four.
            sql = f"WITH moved AS ({update} RETURNING 1) {_INSERT} FROM moved"
            cursor.execute(sql, [*position, *batch])
            is_saved = cursor.rowcount
        else:
            with transaction.atomic(savepoint=False):
                if is_saved := cursor.execute(update, position).rowcount:
                    cursor.execute(_INSERT, batch)
    if not is_saved:
        raise Overtaken


def save_batches(changes: Sequence[Change]) -> list[UUID]:
    """Store the batches of different games, all or none but for the overtaken. Gives the ids."""
    database = connections[DEFAULT_DB_ALIAS]
    if not changes:
        return []
    if database.vendor == "postgresql":
        return _save_in_one_statement(changes, database)
    statements = [_statement_for(change, database) for change in changes]
    updates, positions, batches = zip(*statements, strict=True)
    with transaction.atomic(savepoint=False), database.cursor() as cursor:
        moved = cursor.execute_each(updates, positions)
        cursor.executemany(_INSERT, list(compress(batches, moved)))
    return [change.game.id for change in compress(changes, moved)]


def _save_in_one_statement(changes: Sequence[Change], database: BaseDatabaseWrapper) -> list[UUID]:
    """For batches that end no game."""
    may_start = any(change.read_as.status == Status.READY for change in changes)
    names = (*_POSITION, *(_START if may_start else ()))
    keys, values_of = ("id", *names, "made", *_WAS), attrgetter("id", *names)
    rows = [
        dict(zip(keys, (*values_of(game), _as_json(moves), *read_as), strict=True))
        for game, read_as, moves, _ in changes
    ]
    with database.cursor() as cursor:
        cursor.execute(_save_many(names), [orjson.dumps(rows).decode()])
        return [game_id for (game_id,) in cursor.fetchall()]


@cache
def _save_many(names: tuple[str, ...]) -> str:
    database = connections[DEFAULT_DB_ALIAS]
    types = {field.name: field.db_type(database) for field in Game._meta.fields}
    return _SAVE_MANY.format(
        declared=", ".join(f"{name} {types[name]}" for name in names),
        listed=", ".join(names),
        new=", ".join(f"change.{name}" for name in names),
        now=", ".join(f"game.{name}" for name in Version._fields),
        was=", ".join(_WAS),
    )


def _statement_for(
    change: Change, database: BaseDatabaseWrapper
) -> tuple[str, list[Any], list[Any]]:
    """The game's UPDATE, its parameters, and those of the batch's INSERT."""
    game, read_as, moves, _ = change
    starts, ends, key = read_as.status == Status.READY, game.is_finished, game.id.hex
    columns, update = _update_of_game(starts, ends)
    # A position needs no converter.
    values = columns.values(game, database) if starts or ends else _position_of(game)
    return update, [*values, key, *read_as], [key, read_as.seq, game.moved_ms, _as_json(moves)]


def _as_json(moves: Sequence[Move]) -> str:
    return orjson.dumps([[move.action, *move.cell, move.at_ms] for move in moves]).decode()


@cache
def _update_of_game(may_start: bool, ends: bool) -> tuple[Columns[Game], str]:
    columns = Columns(Game, *_POSITION, *(_START if may_start else ()), *(_RESULT if ends else ()))
    return columns, f"UPDATE games_game SET {columns.assigned} WHERE {_UNCHANGED}"
