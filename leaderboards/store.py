"""The statements that record a win.

They are SQL because the winning move waits for them, on SQLite with every other writer behind it,
and building them through the ORM costs several times what running them does.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from django.db import DEFAULT_DB_ALIAS, connection, connections

from leaderboards.models import Position, Score

# psycopg parses a statement with more parameters than this anew on every use.
MAX_PARAMETERS = 50

_SCORE_FIELDS = Score._meta.concrete_fields
_SCORE_COLUMNS = [str(field.column) for field in _SCORE_FIELDS]
# The score of a game that a guest brought along is still theirs, hence the update.
_SAVE_SCORES = f"""
    INSERT INTO leaderboards_score ({", ".join(_SCORE_COLUMNS)}) VALUES {{values}}
    ON CONFLICT (game_id)
    DO UPDATE SET {", ".join(f"{column} = excluded.{column}" for column in _SCORE_COLUMNS[1:])}
"""
_SAVE_BESTS = """
    INSERT INTO leaderboards_best (player_id, ranking, score_id, cost, band, won_at, listed)
    VALUES {values}
    ON CONFLICT (player_id, ranking) DO UPDATE SET score_id = excluded.score_id,
        cost = excluded.cost, band = excluded.band, won_at = excluded.won_at,
        listed = excluded.listed
"""
_HELD = """
    SELECT ranking, cost, (won_at, score_id) > (%s, %s), band, listed FROM leaderboards_best
    WHERE player_id = %s AND ranking IN {keys}
"""


class BestEntry(NamedTuple):
    """What a `Best` holds."""

    ranking: str
    position: Position
    band: int
    listed: bool


class Held(NamedTuple):
    """A player's row in a ranking, beside a new win of theirs."""

    ranking: str
    band: int
    listed: bool
    is_beaten: bool


def held_against(score: Score, offered: Mapping[str, BestEntry]) -> dict[str, Held]:
    """The rows that the score's player has in the rankings to which it offers an entry."""
    won_at = connection.ops.adapt_datetimefield_value(score.won_at)
    with connection.cursor() as cursor:
        sql = _HELD.format(keys=_placeholders(len(offered)))
        cursor.execute(sql, [won_at, score.game_id.hex, score.player_id, *offered])
        rows = cursor.fetchall()
    # Of equal costs, the later win is the beaten one.
    return {
        key: Held(key, band, listed, (cost, is_later) > (offered[key].position.cost, False))
        for key, cost, is_later, band, listed in rows
    }


def save_scores(scores: Sequence[Score]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    rows = [
        [each.get_db_prep_value(getattr(score, each.attname), database) for each in _SCORE_FIELDS]
        for score in scores
    ]
    insert(_SAVE_SCORES, rows)


def save_bests(player_id: int, entries: Sequence[BestEntry]) -> None:
    moment = cache(connection.ops.adapt_datetimefield_value)  # a win's entries share one
    rows = [
        (player_id, key, game_id.hex, cost, band, moment(won_at), listed)
        for key, (cost, won_at, game_id), band, listed in entries
    ]
    insert(_SAVE_BESTS, rows)


def insert(statement: str, rows: Sequence[Sequence[Any]]) -> None:
    """Run a statement with the rows as its `{values}`, in their order, several at a time."""
    if not rows:
        return
    width = len(rows[0])
    step = MAX_PARAMETERS // width
    with connection.cursor() as cursor:
        for start in range(0, len(rows), step):
            batch = rows[start : start + step]
            sql = statement.format(values=", ".join([_placeholders(width)] * len(batch)))
            cursor.execute(sql, [value for row in batch for value in row])


@cache
def _placeholders(count: int) -> str:
    return f"({', '.join(['%s'] * count)})"
