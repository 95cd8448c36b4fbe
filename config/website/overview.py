"""What the admin's front page shows."""

import shutil
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib import admin
from django.db import connection
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from accounts.models import NameReport
from config.database import daily_backups
from config.website import activity
from config.website.models import Activity
from games.fairplay.models import Screening
from games.models import Game, Unranked
from puzzles.designs.models import Design
from puzzles.engine.variants import VARIANTS
from puzzles.pool import shelves

# A day, the hour until the next look, and time to write it.
BACKUP_OVERDUE = timedelta(hours=26)
COUNT_OVERDUE = timedelta(minutes=30)
BAR_WIDTH, CHART_HEIGHT = 12, 100


class Bar(NamedTuple):
    x: int
    y: float
    height: float
    series: int
    day: date
    label: str


class Chart(NamedTuple):
    title: str
    # Each series, with its figure for today.
    key: list[tuple[str, int]]
    bars: list[Bar]
    peak: int


class Queue(NamedTuple):
    title: str
    length: int
    url: str


def overview_for(request: HttpRequest) -> dict[str, Any]:
    shown: dict[str, Any] = {"queues": list(_queues(request)), "backup": _backup()}
    if request.user.has_perm("website.view_activity"):
        days = activity.recent()
        shown |= {
            "days": days,
            "is_count_overdue": timezone.now() - days[-1].counted_at > COUNT_OVERDUE,
            "charts": _charts(days),
            "kinds": _kinds(days),
            "pool": _pool(),
            "disk": _disk(),
        }
    return shown


def _queues(request: HttpRequest) -> Iterator[Queue]:
    def listed(model: Any) -> QuerySet[Any]:
        return admin.site.get_model_admin(model).get_queryset(request)

    reported = Design.objects.filter(reports__is_settled=False).values("pk").distinct()
    waiting = {
        "Held wins": (
            Game.objects.filter(unranked_reason=Unranked.HELD),
            "?unranked_reason__exact=held",
        ),
        "Suspect and reported wins": (listed(Screening), ""),
        "Reported names": (listed(NameReport).values("player").distinct().order_by(), ""),
        "Reported designs": (reported, "?reported=yes"),
    }
    for title, (rows, query) in waiting.items():
        if admin.site.get_model_admin(rows.model).has_view_permission(request):
            meta = rows.model._meta
            page = reverse(f"admin:{meta.app_label}_{meta.model_name}_changelist")
            yield Queue(title, rows.count(), page + query)


def _backup() -> dict[str, Any]:
    age = daily_backups.age_of_last()
    return {
        "is_on": bool(settings.DAILY_BACKUPS),
        "made_at": None if age is None else timezone.now() - age,
        "is_overdue": age is None or age > BACKUP_OVERDUE,
    }


def _charts(days: list[Activity]) -> list[Chart]:
    players = {
        "Returning": [day.returning_players for day in days],
        "New": [day.new_players for day in days],
    }
    games = {
        variant.title: [sum(count for of, _, count in day.games if of == name) for day in days]
        for name, variant in VARIANTS.items()
    }
    return [
        _chart("Players a day", days, players),
        _chart("Games a day", days, games),
        _chart("Drills a day", days, {"Drills": [day.drills for day in days]}),
        _chart("Races a day", days, {"Races": [day.races for day in days]}),
    ]


def _chart(title: str, days: list[Activity], series: dict[str, list[int]]) -> Chart:
    """A bar for each day, in which the series are stacked."""
    columns = list(zip(*series.values(), strict=True))
    peak = max(map(sum, columns))
    bars = []
    for place, (day, column) in enumerate(zip(days, columns, strict=True)):
        top = float(CHART_HEIGHT)
        for number, (name, count) in enumerate(zip(series, column, strict=True)):
            if count:
                height = CHART_HEIGHT * count / peak
                top -= height
                label = f"{name}: {count:,}"
                bars.append(
                    Bar(place * BAR_WIDTH, round(top, 2), round(height, 2), number, day.day, label)
                )
    return Chart(title, list(zip(series, columns[-1], strict=True)), bars, peak)


def _kinds(days: list[Activity]) -> list[tuple[str, int]]:
    totals = Counter[str]()
    for day in days:
        for variant, level, count in day.games:
            totals[f"{VARIANTS[variant].title} {level}"] += count
    return totals.most_common()


def _pool() -> list[dict[str, Any]]:
    stocks = [stock for stock in shelves.quick_shelves() + shelves.slow_shelves() if stock.target]
    by_variant: dict[str, list[shelves.Stock]] = {}
    for stock in stocks:
        by_variant.setdefault(stock.kind.variant.title, []).append(stock)
    return [
        {
            "title": title,
            "ready": sum(stock.target - stock.missing for stock in own),
            "target": sum(stock.target for stock in own),
            "empty": sum(not stock.depth for stock in own),
        }
        for title, own in by_variant.items()
    ]


def _disk() -> dict[str, Any]:
    usage = shutil.disk_usage(settings.DATA_DIR)
    return {
        "used": usage.used,
        "free": usage.free,
        "total": usage.used + usage.free,
        "is_low": usage.free < 2 * daily_backups.KEEP_FREE_BYTES,
        "database": _database_bytes(),
        "backups": daily_backups.bytes_kept(),
    }


def _database_bytes() -> int:
    queries = {
        "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        "postgresql": "SELECT pg_database_size(current_database())",
    }
    with connection.cursor() as cursor:
        return int(cursor.execute(queries[connection.vendor]).fetchone()[0])
