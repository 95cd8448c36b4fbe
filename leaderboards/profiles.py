"""What anyone may know of a player. It is read from their rows in the rankings, not their games."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from django.db.models import Case, F, Min, When

from accounts.models import Player
from accounts.names import name_key
from common.rows import snapshot
from games import access
from leaderboards.dailies import Streak, daily_streak
from leaderboards.errors import NoSuchPlayer
from leaderboards.models import Best, Score
from leaderboards.rankings import (
    ALL_TIME,
    ONE_DAY,
    RANKED_KINDS,
    Period,
    Players,
    Ranking,
    Span,
)
from leaderboards.standings import bests_of, placing_of
from puzzles.engine.variants import VARIANTS, Measure
from puzzles.models import day_start, today

MAX_MATCHES = 20
PROGRESS_PERIODS = 30


@dataclass(frozen=True)
class KindBests:
    variant: str
    level: str
    grade: str
    best_time: Score
    best_bbbv_per_s: Score
    rank: int | None
    out_of: int | None


@dataclass(frozen=True)
class Profile:
    player: Player
    streak: Streak
    bests: list[KindBests]


def search(text: str) -> list[Player]:
    """Players whose name holds the text, those that begin with it first."""
    key = name_key(text)
    if not key:
        return []
    is_inside = Case(When(username_key__startswith=key, then=0), default=1)
    matches = access.public_players().filter(username_key__contains=key)
    return list(matches.order_by(is_inside, "username_key")[:MAX_MATCHES])


def profile_owner(viewer: Player | None, username: str) -> Player:
    """A private profile is answered for as one that does not exist."""
    player = Player.objects.filter(username_key=name_key(username)).first()
    if player is None or not access.may_see_profile(viewer, player):
        raise NoSuchPlayer
    return player


@snapshot()
def profile_of(player: Player) -> Profile:
    players = Players.of(player.is_bot)
    rankings = [
        Ranking(*kind, ALL_TIME, order, players) for kind in RANKED_KINDS for order in Measure
    ]
    held = bests_of(player, rankings)
    shown = _public_scores(player, held)
    bests = []
    for ranking in rankings:
        if ranking in shown and ranking.order is VARIANTS[ranking.variant].ranked_by:
            placing = placing_of(held[ranking], shown[ranking].position(ranking.order))
            bests.append(
                KindBests(
                    *ranking.kind,
                    best_time=shown[ranking._replace(order=Measure.TIME)],
                    best_bbbv_per_s=shown[ranking._replace(order=Measure.BBBV_PER_S)],
                    rank=placing.rank if placing.listed else None,
                    out_of=placing.out_of if placing.listed else None,
                )
            )
    return Profile(player, daily_streak(player), bests)


def progress_of(player: Player, ranking: Ranking, period: Period) -> list[Score]:
    """The player's best in each of the latest days, weeks or months, oldest first."""
    rankings: list[Ranking] = []
    day: date | None = today()
    while day and len(rankings) < PROGRESS_PERIODS:
        span = Span.around(period, day)
        rankings.append(ranking._replace(span=span))
        day = span.first_day and span.first_day - ONE_DAY
    shown = _public_scores(player, bests_of(player, rankings))
    return sorted(shown.values(), key=lambda score: score.won_at)


def _public_scores(player: Player, bests: dict[Ranking, Best]) -> dict[Ranking, Score]:
    """Each best or, while it is a win at an open daily, the next best, if there is one."""
    scores = {
        ranking: _best_but_open_dailies(player, ranking)
        if best.score.daily and access.is_daily_open(best.score.daily)
        else best.score
        for ranking, best in bests.items()
    }
    return {ranking: score for ranking, score in scores.items() if score}


def _best_but_open_dailies(player: Player, ranking: Ranking) -> Score | None:
    """It reads at most two months of wins, because each earlier month has its best on record."""
    span, earlier = ranking.span, []
    if span == ALL_TIME:
        span = Span.around(Period.MONTH, access.first_open_day())
        months = [ranking._replace(span=month) for month in _months_before(player, span)]
        earlier = [best.score for best in bests_of(player, months).values()]
    assert span.first_day
    scores = player.scores.filter(won_at__gte=day_start(span.first_day), **ranking.kind._asdict())
    if end := ranking.span.closes_at:
        scores = scores.filter(won_at__lt=end)
    cost = F("time_ms") if ranking.order is Measure.TIME else F("time_ms") * 1.0 / F("bbbv")
    latest = scores.exclude(daily__gte=access.first_open_day()).order_by(cost, "won_at")[:1]
    return min([*earlier, *latest], key=lambda score: score.position(ranking.order), default=None)


def _months_before(player: Player, month: Span) -> Iterator[Span]:
    first_win = player.scores.aggregate(at=Min("won_at"))["at"]
    while first_win and month.first_day and day_start(month.first_day) > first_win:
        month = Span.around(Period.MONTH, month.first_day - ONE_DAY)
        yield month
