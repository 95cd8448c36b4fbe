"""Telling the server's own silence from a racer's.

Every front notes in each running race that it is being served. A gap in those notes is an outage,
whether the server was stopped, or the database down or full.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import Error as DatabaseError
from django.db.models import Case, F, When
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.races.models import TIME_LIMIT, Race

NOTE_SECONDS = 3
OUTAGE = timedelta(seconds=15)


async def keep_noting(in_thread: Callable[[Callable[[], None]], Awaitable[None]]) -> None:
    while True:
        with suppress(DatabaseError):  # the missing note is what tells of it
            await in_thread(lambda: note_service(timezone.now()))
        await asyncio.sleep(NOTE_SECONDS)


def note_service(now: datetime) -> None:
    running = (
        Race.objects.filter(finished_at=None, starts_at__isnull=False)
        .alias(last=Coalesce("served_at", "starts_at"))
        .filter(last__lt=F("starts_at") + TIME_LIMIT)
    )
    if running.exists():  # an idle server writes nothing
        resumed_at = Case(When(last__lt=now - OUTAGE, then=now), default=F("resumed_at"))
        running.update(served_at=now, resumed_at=resumed_at)


def has_unnoted_outage(race: Race, now: datetime) -> bool:
    """The first request after an outage may come before the first note."""
    return race.served_at is not None and race.served_at < min(now - OUTAGE, race.ends_by)
