"""Screens the wins that are worth it: those near the top of a ranking that is in use."""

from datetime import UTC, timedelta
from uuid import UUID

from celery import shared_task
from django.db.models.functions import TruncDate
from django.utils import timezone

from games.fairplay.addresses import forget_addresses
from games.fairplay.screening import screen_wins
from leaderboards import tallies
from leaderboards.feed import events
from leaderboards.models import Score
from leaderboards.rankings import Players, keys_of
from puzzles.engine.variants import Measure
from puzzles.models import day_start

PLACES = 20
# A ranking is in use if it has had a win this lately. That also covers a worker's outage.
LATELY = timedelta(days=2)
KIND = ("variant", "level", "grade", "daily", "ranks_everywhere", "nf")


def top_wins() -> set[UUID]:
    """Of people. A declared bot has nothing to hide."""
    recent = Score.objects.filter(won_at__gte=timezone.now() - LATELY)
    kinds = recent.values(*KIND, day=TruncDate("won_at", tzinfo=UTC)).distinct()
    keys: set[str] = set()
    for kind in kinds:
        example = Score(won_at=day_start(kind["day"]), **{name: kind[name] for name in KIND})
        for order in Measure:
            keys.update(keys_of(example, order, Players.HUMANS))
    wins: set[UUID] = set()
    for key in keys:
        ranked = tallies.listed_in(key).order_by("cost", "won_at", "score_id")
        wins.update(ranked.values_list("score_id", flat=True)[:PLACES])
    return wins


# After this long the task gives way to reviews. Its next run takes up the rest.
SCREENING_SECONDS = 10


@shared_task
def screen_top_wins() -> int:
    forget_addresses()
    return screen_wins(top_wins(), SCREENING_SECONDS)


@shared_task
def remove_old_events() -> None:
    events.remove_old_events()
