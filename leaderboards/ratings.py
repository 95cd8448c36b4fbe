"""Race ratings as anyone may read them. `games.races.ratings` works them out."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from accounts.models import Player
from common.rows import snapshot
from games.races.models import RIVALS_TO_SETTLE, RaceRating, RaceResult

HISTORY = 100
PLACES = 100

_SETTLED = Q(rivals__gte=RIVALS_TO_SETTLE)


@dataclass(frozen=True)
class RatingRow:
    rating: RaceRating
    rank: int | None  # a provisional rating has none


def race_history(player: Player) -> list[RaceResult]:
    """The latest results, oldest first."""
    latest = player.race_results.select_related("rival").order_by("-pk")[:HISTORY]
    return list(latest)[::-1]


@snapshot()
def race_leaderboard(bots: bool, viewer: Player | None) -> tuple[list[RatingRow], RatingRow | None]:
    """The best, and the viewer's own row. Provisional ratings fill what places are left."""
    listed = _listed(bots).select_related("player").order_by("-mu", "pk")
    settled = listed.filter(_SETTLED)[:PLACES]
    rows = [RatingRow(rating, rank) for rank, rating in enumerate(settled, 1)]
    rows += [RatingRow(rating, None) for rating in listed.exclude(_SETTLED)[: PLACES - len(rows)]]
    own = listed.filter(player=viewer).first() if viewer else None
    return rows, RatingRow(own, rank_of(own)) if own else None


def rank_of(rating: RaceRating) -> int | None:
    if rating.is_provisional or rating.player.is_barred:
        return None
    ahead = Q(mu__gt=rating.mu) | Q(mu=rating.mu, pk__lt=rating.pk)
    return 1 + _listed(rating.player.is_bot).filter(_SETTLED, ahead).count()


def _listed(bots: bool) -> QuerySet[RaceRating]:
    return RaceRating.objects.filter(
        player__is_bot=bots, player__is_barred=False, player__is_active=True
    )
