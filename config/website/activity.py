"""Counts each day's play into one row, so that the admin's front page reads no games."""

from datetime import UTC, date, datetime, time, timedelta

from django.db.models import Count, Q
from django.utils import timezone

from accounts.models import Player
from config.website.models import Activity
from games.models import Game, Source
from games.races.models import Race
from games.training.models import Attempt
from puzzles.models import today

DAYS = 30
A_DAY = timedelta(days=1)
# A game that was dealt before midnight may be begun after it.
SETTLES_IN = timedelta(hours=1)
# With more games or drills than this today, counting is left to the worker.
COUNTED_AT_ONCE = 5000


def recent() -> list[Activity]:
    """Oldest first, with an empty day wherever none has been counted."""
    days = _days()
    stored = Activity.objects.in_bulk(days)
    if not _is_busy(days[-1]):
        stored[days[-1]] = count(days[-1])
    return [stored.get(day) or Activity(day=day, counted_at=_start_of(day)) for day in days]


def count_unsettled_days() -> None:
    days = _days()
    stored = Activity.objects.in_bulk(days)
    for day in reversed(days):
        if day not in stored or stored[day].counted_at < _start_of(day) + A_DAY + SETTLES_IN:
            count(day).save()


def count(day: date) -> Activity:
    start, end = _start_of(day), _start_of(day) + A_DAY
    games = Game.objects.filter(
        created_at__gte=start, created_at__lt=end, started_at__isnull=False
    ).exclude(source=Source.IMPORTED)
    drills = Attempt.objects.filter(asked_at__gte=start, asked_at__lt=end, correct__isnull=False)
    races = Race.objects.filter(created_at__gte=start, created_at__lt=end, starts_at__isnull=False)
    players = Player.objects.filter(pk__in=games.values("player").union(drills.values("player")))
    is_new = Q(date_joined__gte=start)
    kinds = games.values_list("variant", "level").annotate(Count("pk")).order_by()
    return Activity(
        day=day,
        counted_at=timezone.now(),
        games=[list(kind) for kind in kinds],
        drills=drills.count(),
        races=races.count(),
        **players.aggregate(
            new_players=Count("pk", filter=is_new), returning_players=Count("pk", filter=~is_new)
        ),
    )


def _is_busy(day: date) -> bool:
    games = Game.objects.filter(created_at__gte=_start_of(day))
    drills = Attempt.objects.filter(asked_at__gte=_start_of(day))
    return games[COUNTED_AT_ONCE:].exists() or drills[COUNTED_AT_ONCE:].exists()


def _days() -> list[date]:
    last = today()
    return [last - ago * A_DAY for ago in reversed(range(DAYS))]


def _start_of(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
