"""The boards that everyone plays on the same day. A day begins at 00:00 UTC."""

from contextlib import suppress
from datetime import date, timedelta
from time import monotonic

from django.db import IntegrityError, transaction
from django.db.models import Min

from puzzles import pool
from puzzles.engine.variants import DAILY_KINDS, Kind, Level, Variant
from puzzles.errors import PoolEmpty
from puzzles.models import Daily, Puzzle, today

DAYS_AHEAD = 7
# How long a worker may generate one daily for.
SCHEDULING_SECONDS = 2


def first_day() -> date:
    """The day of the service's first daily: today, until there has been one."""
    earliest: date | None = Daily.objects.aggregate(day=Min("date"))["day"]
    return min(earliest or date.max, today())


def daily_kind(variant_name: str, level_name: str) -> Kind | None:
    kinds = {(kind.variant.name, kind.level.name): kind for kind in DAILY_KINDS}
    return kinds.get((variant_name, level_name))


def kinds_on(day: date) -> tuple[Kind, ...]:
    """The dailies that a day offers, whether or not their boards are made yet."""
    return DAILY_KINDS if first_day() <= day <= today() else ()


def daily_for(day: date, variant: Variant, level: Level) -> Daily | None:
    """None for the future, for the time before the first daily, and where there is no daily."""
    kind = daily_kind(variant.name, level.name)
    found = _published(day, (kind,)) if kind else []
    return found[0] if found else None


def dailies_on(day: date) -> list[Daily]:
    return _published(day, DAILY_KINDS)


def schedule(seconds: float) -> None:
    """Make what is missing from today to a week ahead, the nearest day first.

    Days missed during downtime are made when someone asks for them.
    """
    deadline = monotonic() + seconds
    for ahead in range(DAYS_AHEAD + 1):
        day = today() + timedelta(days=ahead)
        for kind in set(DAILY_KINDS).difference(_stored(day)):
            if monotonic() >= deadline:
                return
            with suppress(PoolEmpty):
                _make(day, kind, SCHEDULING_SECONDS)


def _published(day: date, kinds: tuple[Kind, ...]) -> list[Daily]:
    if day > today():
        return []
    stored = _stored(day)
    if not stored and day < first_day():
        return []
    return [stored.get(kind) or _make(day, kind, pool.ON_DEMAND_SECONDS) for kind in kinds]


def _stored(day: date) -> dict[Kind | None, Daily]:
    dailies = Daily.objects.filter(date=day).select_related("puzzle").defer("puzzle__proof")
    return {daily_kind(daily.variant, daily.level): daily for daily in dailies}


def _make(day: date, kind: Kind, seconds: float) -> Daily:
    """Whoever loses a race for the slot gets the winner's daily, and leaves nothing behind."""
    slot = {"date": day, "variant": kind.variant.name, "level": kind.level.name}
    # A new board is tried first, so that scheduling a week does not drain the pool.
    puzzle = pool.make(kind, Puzzle.State.DAILY, seconds)
    with suppress(IntegrityError), transaction.atomic():
        if puzzle:
            puzzle.save()
        else:
            puzzle = pool.claim(kind, Puzzle.State.DAILY)
        if puzzle:
            return Daily.objects.create(puzzle=puzzle, **slot)
    if daily := _stored(day).get(kind):
        return daily
    raise PoolEmpty
