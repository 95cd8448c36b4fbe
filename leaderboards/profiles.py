"""What anyone may know of a player. It is read from their rows in the rankings, not their games."""

from dataclasses import dataclass
from datetime import date

from django.db.models import Case, When

from accounts.models import Player
from accounts.names import name_key
from common.rows import snapshot
from games import access
from leaderboards.dailies import Streak, daily_streak
from leaderboards.errors import NoSuchPlayer
from leaderboards.models import Score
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
from puzzles.models import today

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
    bests = []
    for ranking in rankings:
        if ranking in held and ranking.order is VARIANTS[ranking.variant].ranked_by:
            placing = placing_of(held[ranking], held[ranking].position)
            bests.append(
                KindBests(
                    *ranking.kind,
                    best_time=held[ranking._replace(order=Measure.TIME)].score,
                    best_bbbv_per_s=held[ranking._replace(order=Measure.BBBV_PER_S)].score,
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
    scores = (best.score for best in bests_of(player, rankings).values())
    return sorted(scores, key=lambda score: score.won_at)
