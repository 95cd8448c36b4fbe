"""The boards that everyone plays on the same day. A day begins at 00:00 UTC."""

from contextlib import suppress
from datetime import date, timedelta
from time import monotonic

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import Min

from puzzles.engine.variants import QUICK_DAILY_KINDS, SLOW_DAILY_KINDS, Kind, Level, Variant
from puzzles.models import Daily, Puzzle, today
from puzzles.pool import shelves
from puzzles.pool.waiting import PoolEmpty, ask_for

DAYS_AHEAD = 7
# How long a worker may generate one daily for.
SCHEDULING_SECONDS = 2


def first_day() -> date:
    """The day of the service's first daily: today, until there has been one."""
    earliest: date | None = Daily.objects.aggregate(day=Min("date"))["day"]
    return min(earliest or date.max, today())


def daily_kind(variant_name: str, level_name: str) -> Kind | None:
    kinds = {
        (kind.variant.name, kind.level.name): kind for kind in QUICK_DAILY_KINDS + SLOW_DAILY_KINDS
    }
    return kinds.get((variant_name, level_name))


def kinds_on(day: date) -> tuple[Kind, ...]:
    """The dailies that a day offers, whether or not their boards are made yet."""
    if not first_day() <= day <= today():
        return ()
    return QUICK_DAILY_KINDS + tuple(kind for kind in SLOW_DAILY_KINDS if _had_begun(kind, day))


def daily_for(day: date, variant: Variant, level: Level) -> Daily | None:
    """None for the future, for the time before the first daily, and where there is no daily."""
    kind = daily_kind(variant.name, level.name)
    if kind and kind.is_slow:
        return _slow_daily(day, kind)
    found = _published(day, (kind,)) if kind else []
    return found[0] if found else None


def dailies_on(day: date) -> list[Daily]:
    """The day's dailies, less a slow one that is not made yet."""
    if not (quick := _published(day, QUICK_DAILY_KINDS)):
        return []
    return quick + [daily for kind, daily in _stored(day).items() if kind in SLOW_DAILY_KINDS]


def schedule(seconds: float) -> None:
    """Make what is missing from today to a week ahead, the nearest day first.

    Days missed during downtime are made when someone asks for them.
    """
    deadline = monotonic() + seconds
    for ahead in range(DAYS_AHEAD + 1):
        day = today() + timedelta(days=ahead)
        for kind in set(QUICK_DAILY_KINDS).difference(_stored(day)):
            if monotonic() >= deadline:
                return
            with suppress(PoolEmpty):
                _make(day, kind, SCHEDULING_SECONDS)


def schedule_slow() -> None:
    """Take slow dailies from the shelf: today's at once, and later ones only when it is full."""
    if not settings.SLOW_POOL_DEPTH:
        return
    for ahead in range(DAYS_AHEAD + 1):
        day = today() + timedelta(days=ahead)
        for kind in set(SLOW_DAILY_KINDS).difference(_stored(day)):
            if shelves.pooled(kind).count() >= (settings.SLOW_POOL_DEPTH if ahead else 1):
                _fill_slot(day, kind, None)


def _had_begun(kind: Kind, day: date) -> bool:
    """A kind that came with an upgrade is no daily of the days before."""
    earlier = Daily.objects.filter(date__lte=day, variant=kind.variant.name, level=kind.level.name)
    return day == today() or earlier.exists()


def _slow_daily(day: date, kind: Kind) -> Daily | None:
    if day > today():
        return None
    if daily := _stored(day).get(kind):
        return daily
    if not _had_begun(kind, day):
        return None
    if daily := _fill_slot(day, kind, None):
        return daily
    raise ask_for(kind)


def _published(day: date, kinds: tuple[Kind, ...]) -> list[Daily]:
    if day > today():
        return []
    stored = _stored(day)
    if not stored and day < first_day():
        return []
    return [stored.get(kind) or _make(day, kind, shelves.ON_DEMAND_SECONDS) for kind in kinds]


def _stored(day: date) -> dict[Kind | None, Daily]:
    dailies = Daily.objects.filter(date=day).select_related("puzzle").defer("puzzle__proof")
    return {daily_kind(daily.variant, daily.level): daily for daily in dailies}


def _make(day: date, kind: Kind, seconds: float) -> Daily:
    # A new board is tried first, so that scheduling a week does not drain the pool.
    if daily := _fill_slot(day, kind, shelves.make(kind, Puzzle.State.DAILY, seconds)):
        return daily
    raise PoolEmpty


def _fill_slot(day: date, kind: Kind, puzzle: Puzzle | None) -> Daily | None:
    """With a new board, or else one from the shelf.

    Whoever loses a race for the slot gets the winner's daily, and leaves nothing behind.
    """
    slot = {"date": day, "variant": kind.variant.name, "level": kind.level.name}
    with suppress(IntegrityError), transaction.atomic():
        if puzzle:
            puzzle.save()
        else:
            puzzle = shelves.claim(kind, Puzzle.State.DAILY)
        if puzzle:
            return Daily.objects.create(puzzle=puzzle, **slot)
    return _stored(day).get(kind)
