"""Two months of play, loaded into PostgreSQL in bulk.

A few players win most of the games, skill is log-normal, and half of all wins are on one kind of
board, so that its ranking holds most of the players.
"""

from django.db import connection
from django.db.backends.utils import CursorWrapper

from leaderboards import scores, tallies
from leaderboards.models import Best, Score
from leaderboards.rankings import Players, keys_of
from puzzles.engine.variants import Measure
from puzzles.models import day_start

DAYS = 60

_NORMAL = "(sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random()))"

_PLAYERS = """
    INSERT INTO accounts_player (
        username, username_key, password, email, date_joined,
        is_guest, is_bot, is_barred, is_active, is_staff, is_superuser
    )
    SELECT 'player' || n, 'player' || n, '!', '', now(),
        mod(n, 10) = 5, mod(n, 100) = 7, mod(n, 1000) = 9, true, false, false
    FROM generate_series(1, %(players)s) AS n
"""

# The first wins go one to a player, and the rest mostly to the keenest.
_GAMES = f"""
    WITH skills AS MATERIALIZED (
        SELECT id, 0.7 * exp(0.5 * {_NORMAL}) AS speed FROM accounts_player
    ), kinds (share, variant, level, grade, mean_bbbv) AS (VALUES
        (int4range(0, 50), 'tametsi', 'intermediate', 'medium', 64),
        (int4range(50, 70), 'tametsi', 'beginner', 'easy', 16),
        (int4range(70, 80), 'tametsi', 'expert', 'medium', 170),
        (int4range(80, 90), 'noguess', 'expert', 'medium', 170),
        (int4range(90, 100), 'classic', 'beginner', '', 16)
    ), draws AS MATERIALIZED (
        SELECT
            CASE WHEN n <= %(players)s THEN n
                ELSE 1 + floor(%(players)s * random() ^ 2.5)::int END AS player_id,
            floor(100 * random())::int AS kind,
            now() - random() * interval '{DAYS} days' AS won_at,
            random() < 0.15 AS is_daily,
            random() < 0.2 AS nf,
            0.7 + 0.6 * random() AS size,
            exp(0.2 * {_NORMAL}) AS form
        FROM generate_series(1, %(scores)s) AS n
    ), wins AS (
        SELECT draws.*, variant, level, grade, speed * form AS speed,
            CASE WHEN is_daily AND grade <> '' THEN won_at::date END AS daily,
            round(mean_bbbv * CASE WHEN is_daily THEN 1 ELSE size END)::int AS bbbv
        FROM draws JOIN kinds ON share @> kind JOIN skills ON skills.id = player_id
    )
    INSERT INTO games_game (
        id, player_id, variant, level, grade, daily, nf, time_ms, bbbv, bbbv_solved, seq,
        created_at, started_at, finished_at,
        status, unranked_reason, first_try, layout, shown, mines, last_batch
    )
    SELECT gen_random_uuid(), player_id, variant, level, grade, daily, nf,
        ceil(1000 * bbbv / speed), bbbv, bbbv, 2 * bbbv, won_at, won_at, won_at,
        'won', '', false, '', '', 40, ''
    FROM wins ORDER BY won_at
"""

_SCORES = """
    INSERT INTO leaderboards_score
        (game_id, player_id, variant, level, grade, daily, nf, time_ms, bbbv, won_at)
    SELECT id, player_id, variant, level, grade, daily, nf, time_ms, bbbv, finished_at
    FROM games_game
"""

# Scores that agree in all of these count in the same rankings.
_ALIKE = """
    CREATE TEMPORARY TABLE alike AS
    SELECT dense_rank() OVER (
            ORDER BY variant, level, grade, won_at::date, daily, nf, is_bot
        ) AS sort,
        score.*, is_bot, NOT (is_guest OR is_barred) AS listed
    FROM leaderboards_score AS score JOIN accounts_player ON accounts_player.id = player_id
"""

_BESTS = f"""
    INSERT INTO leaderboards_best (player_id, ranking, score_id, cost, band, won_at, listed)
    SELECT player_id, ranking, game_id, cost, cost >> dropped << dropped, won_at, listed
    FROM (
        SELECT DISTINCT ON (player_id, ranking) player_id, ranking, game_id, won_at, listed,
            CASE WHEN by_time THEN time_ms ELSE time_ms * 1000000 / bbbv END AS cost
        FROM alike JOIN counts_in USING (sort)
        ORDER BY player_id, ranking, cost, won_at, game_id
    ) AS bests, LATERAL (
        SELECT greatest(length(ltrim(cost::bit(64)::text, '0')) - {tallies.BAND_BITS}, 0) AS dropped
        OFFSET 0
    ) AS bits
"""

_TALLIES = """
    INSERT INTO leaderboards_tally (ranking, band, players)
    SELECT ranking, band, count(*) FROM leaderboards_best WHERE listed GROUP BY ranking, band
"""


def load(players: int, score_count: int) -> None:
    """Fill empty tables. They are left unvacuumed, so an index alone answers no query."""
    sizes = {"players": players, "scores": score_count}
    (index,) = Best._meta.indexes
    with connection.schema_editor() as editor, connection.cursor() as cursor:
        cursor.execute("SELECT setseed(0.5)")
        cursor.execute("SET LOCAL session_replication_role = replica")  # skips foreign key checks
        cursor.execute("SET LOCAL work_mem = '512MB'; SET LOCAL maintenance_work_mem = '512MB'")
        for table in ("games_game", "leaderboards_score", "leaderboards_best"):
            cursor.execute(f"ALTER TABLE {table} SET (autovacuum_enabled = off)")
        editor.remove_index(Best, index)
        for statement in (_PLAYERS, _GAMES, _SCORES, _ALIKE):
            cursor.execute(statement, sizes)
        _name_rankings(cursor)
        cursor.execute(_BESTS)
        editor.add_index(Best, index)
        cursor.execute(_TALLIES)
        cursor.execute("DROP TABLE alike, counts_in; ANALYZE")
    if any(scores.rebuild(player_id) for player_id in range(1, players, players // 50 + 1)):
        raise SystemExit("The rows loaded in bulk are not those that play would have made.")


def _name_rankings(cursor: CursorWrapper) -> None:
    cursor.execute(
        "SELECT DISTINCT sort, variant, level, grade, won_at::date, daily, nf, is_bot FROM alike"
    )
    sorts = cursor.fetchall()
    cursor.execute("CREATE TEMPORARY TABLE counts_in (sort bigint, by_time bool, ranking text)")
    with cursor.copy("COPY counts_in FROM STDIN") as copy:
        for sort, variant, level, grade, day, daily, nf, is_bot in sorts:
            score = Score(
                variant=variant, level=level, grade=grade, won_at=day_start(day), daily=daily, nf=nf
            )
            for measure in Measure:
                for key in keys_of(score, measure, Players.of(is_bot)):
                    copy.write_row((sort, measure is Measure.TIME, key))
    cursor.execute("ANALYZE alike, counts_in")
