"""Ranks without counting every row ahead.

Costs fall into narrow bands, and a `Tally` holds how many listed players a ranking has in each. A
rank is the sum of a few hundred tallies, plus a count of the rows ahead within one band.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.db import connection, transaction
from django.db.models import Q, QuerySet, Sum

from leaderboards.models import Best, Position, Tally
from leaderboards.store import BestEntry, Held, insert

# A band is the costs that share their leading bits: 32 bands from any cost to its double.
BAND_BITS = 6

# The ORM's upsert can only replace a value, not add to it.
_ADD = """
    INSERT INTO leaderboards_tally (ranking, band, players) VALUES {values}
    ON CONFLICT (ranking, band)
    DO UPDATE SET players = leaderboards_tally.players + excluded.players
"""
# One statement, so that it sees both tables as they were at one moment.
_DRIFT = """
    SELECT ranking, band, SUM(players) FROM (
        SELECT ranking, band, 1 AS players FROM leaderboards_best WHERE listed
        UNION ALL
        SELECT ranking, band, -players FROM leaderboards_tally
    ) AS both_sides
    GROUP BY ranking, band HAVING SUM(players) <> 0
"""


class Count(NamedTuple):
    ahead: int
    total: int


def band_of(cost: int) -> int:
    """The lowest cost in the same band."""
    dropped = max(cost.bit_length() - BAND_BITS, 0)
    return cost >> dropped << dropped


def listed_in(key: str) -> QuerySet[Best]:
    return Best.objects.filter(ranking=key, listed=True)


def before(position: Position) -> Q:
    cost, won_at, game_id = position
    # The first condition is one that an index can seek to.
    return Q(cost__lte=cost) & (
        Q(cost__lt=cost) | Q(won_at__lt=won_at) | Q(won_at=won_at, score__lt=game_id)
    )


def after(position: Position) -> Q:
    cost, won_at, game_id = position
    return Q(cost__gte=cost) & (
        Q(cost__gt=cost) | Q(won_at__gt=won_at) | Q(won_at=won_at, score__gt=game_id)
    )


def total(key: str) -> int:
    return Tally.objects.filter(ranking=key).aggregate(total=Sum("players"))["total"] or 0


def count(key: str, position: Position) -> Count:
    """How many listed players are ahead of a position, and how many there are in all."""
    band = band_of(position.cost)
    sums = Tally.objects.filter(ranking=key).aggregate(
        ahead=Sum("players", filter=Q(band__lt=band)), total=Sum("players")
    )
    within_band = listed_in(key).filter(before(position), cost__gte=band).count()
    return Count((sums["ahead"] or 0) + within_band, sums["total"] or 0)


def is_anyone_ahead(key: str, position: Position) -> bool:
    return listed_in(key).filter(before(position)).exists()


def adjust(removed: Iterable[BestEntry | Held], added: Iterable[BestEntry]) -> None:
    """Call it last, and once a transaction: other winners wait for the tallies that it changes."""
    changes = Counter((best.ranking, best.band) for best in added if best.listed)
    changes.subtract((best.ranking, best.band) for best in removed if best.listed)
    _add([(key, band, change) for (key, band), change in changes.items() if change])


def repair() -> int:
    """Correct the tallies that differ from their rows, and say how many did."""
    with connection.cursor() as cursor:
        cursor.execute(_DRIFT)
        drift = cursor.fetchall()
    # Adding the difference, rather than setting a value, keeps the wins made meanwhile.
    with transaction.atomic():
        _add(drift)
    return len(drift)


def _add(changes: list[tuple[str, int, int]]) -> None:
    # Everyone locks tallies in the same order, so simultaneous winners cannot deadlock.
    insert(_ADD, sorted(changes))
