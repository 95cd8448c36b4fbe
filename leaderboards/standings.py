"""Reads rankings: a page of one, and where a player or a game stands."""

from collections.abc import Collection
from dataclasses import dataclass

from accounts.models import Player
from accounts.names import name_key
from common.rows import snapshot
from games import access
from games.models import Game
from leaderboards import tallies
from leaderboards.models import Best, Position, Score
from leaderboards.rankings import ALL_TIME, Period, Players, Ranking, Span, day_of
from puzzles.engine.variants import Measure


@dataclass(frozen=True)
class Row:
    rank: int
    player: Player
    score: Score
    listed: bool = True


@dataclass(frozen=True)
class Page:
    results: list[Row]
    me: Row | None
    total: int
    next_after: Position | None


@dataclass(frozen=True)
class Placing:
    rank: int
    out_of: int
    listed: bool
    best_rank: int


@dataclass(frozen=True)
class GameStanding:
    ranked: bool
    order: Measure
    is_best_time: bool
    is_best_bbbv_per_s: bool
    best_time: Score | None
    best_bbbv_per_s: Score | None
    daily: Placing | None
    day: Placing | None
    all_time: Placing | None


def bests_of(player: Player, rankings: Collection[Ranking]) -> dict[Ranking, Best]:
    """The player's rows in those of these rankings where they have one."""
    by_key = {ranking.key: ranking for ranking in rankings}
    bests = player.bests.filter(ranking__in=by_key).select_related("score")
    return {by_key[best.ranking]: best for best in bests}


@snapshot()
def page_of(ranking: Ranking, size: int, after: Position | None, caller: Player | None) -> Page:
    key = ranking.key
    scores = _listed_after(ranking, after, size + 1)
    positions = [score.position(ranking.order) for score in scores]
    # Counted afresh rather than carried in the cursor: the rows above may have changed since.
    ahead = tallies.count(key, positions[0]).ahead if after and scores else 0
    rows = [Row(rank, score.player, score) for rank, score in enumerate(scores[:size], ahead + 1)]
    next_after = positions[size - 1] if len(scores) > size else None

    me, total = _row_and_total(ranking, caller)
    return Page(rows, me, total, next_after)


@snapshot()
def row_of(ranking: Ranking, username: str, caller: Player | None) -> Page:
    """A page with one player's row, or none if they are not listed."""
    player = Player.objects.filter(username_key=name_key(username)).first()
    row, _ = _row_and_total(ranking, player)
    me, total = _row_and_total(ranking, caller)
    return Page([row] if row and row.listed else [], me, total, None)


def page_among(
    player_ids: Collection[int],
    ranking: Ranking,
    size: int,
    after: Position | None,
    caller: Player,
    username: str | None = None,
) -> Page:
    """A page of a ranking as if only these few players, the caller among them, were in it."""
    held = Best.objects.filter(player__in=player_ids, ranking=ranking.key)
    rows: list[Row] = []
    me, total = None, 0
    for best in sorted(held.select_related("player", "score"), key=lambda best: best.position):
        row = Row(total + 1, best.player, best.score, best.listed)
        total += best.listed
        if best.player == caller:
            me = row
        is_named = username is None or best.player.username_key == name_key(username)
        if best.listed and is_named and (after is None or best.position > after):
            rows.append(row)
    next_after = rows[size - 1].score.position(ranking.order) if len(rows) > size else None
    return Page(rows[:size], me, total, next_after)


def _row_and_total(ranking: Ranking, player: Player | None) -> tuple[Row | None, int]:
    best = bests_of(player, [ranking]).get(ranking) if player else None
    if player is None or best is None:
        return None, tallies.total(ranking.key)
    count = tallies.count(ranking.key, best.position)
    return Row(count.ahead + 1, player, best.score, best.listed), count.total


def _listed_after(ranking: Ranking, after: Position | None, count: int) -> list[Score]:
    listed = tallies.listed_in(ranking.key)
    if after:
        listed = listed.filter(tallies.after(after))
    # Cut to size before the joins, which a planner with stale statistics makes for every row.
    ids = listed.order_by("cost", "won_at", "score_id").values("score")[:count]
    scores = Score.objects.filter(pk__in=ids).select_related("player")
    return sorted(scores, key=lambda score: score.position(ranking.order))


def replays_open(ranking: Ranking, viewer: Player | None) -> bool:
    day = ranking.span.daily
    return day is None or access.may_see_daily(viewer, day, ranking.variant, ranking.level)


def placing_of(best: Best, position: Position) -> Placing:
    """Where one of a player's results stands among the other players' bests."""
    count = tallies.count(best.ranking, best.position)
    rank = best_rank = count.ahead + 1
    if position != best.position:
        # Their own better row is among those ahead, when it is listed.
        rank = tallies.count(best.ranking, position).ahead + (0 if best.listed else 1)
    return Placing(rank, count.total + (0 if best.listed else 1), best.listed, best_rank)


@snapshot()
def standing_of(game: Game, player: Player) -> GameStanding:
    order = game.rules.ranked_by
    all_time = Ranking(
        game.variant, game.level, game.grade, ALL_TIME, order, Players.of(player.is_bot)
    )
    score = Score.objects.filter(game=game).first()
    day = all_time._replace(span=Span.around(Period.DAY, day_of(score.won_at))) if score else None
    daily = all_time._replace(span=Span.of_daily(game.daily)) if game.daily else None
    by_time = all_time._replace(order=Measure.TIME)
    by_speed = all_time._replace(order=Measure.BBBV_PER_S)
    bests = bests_of(player, [ranking for ranking in (by_time, by_speed, day, daily) if ranking])

    def placing(ranking: Ranking | None) -> Placing | None:
        if score is None or ranking not in bests:
            return None
        return placing_of(bests[ranking], score.position(order))

    best_time, best_speed = (
        bests[ranking].score if ranking in bests else None for ranking in (by_time, by_speed)
    )
    is_daily_only = score is not None and score.is_daily_only
    return GameStanding(
        ranked=score is not None,
        order=order,
        is_best_time=score is not None and score == best_time,
        is_best_bbbv_per_s=score is not None and score == best_speed,
        best_time=best_time,
        best_bbbv_per_s=best_speed,
        daily=placing(daily),
        day=None if is_daily_only else placing(day),
        all_time=None if is_daily_only else placing(all_time),
    )
