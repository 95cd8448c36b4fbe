"""Announcing events, and reading them in an order that misses none."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import Max
from django.utils import timezone

from common.chunks import delete_in_chunks
from common.news import publish
from games.access import first_open_day
from leaderboards import tallies
from leaderboards.models import Event
from leaderboards.rankings import ALL_TIME, RANKED_KINDS, Players, Ranking
from leaderboards.store import BestEntry
from puzzles.engine.variants import VARIANTS
from puzzles.models import Daily, closes_at

TOPIC = "feed"
KEPT = timedelta(days=30)
PAGE_SIZE = 50

_RECORD_RANKINGS = {
    Ranking(*kind, ALL_TIME, VARIANTS[kind.variant].ranked_by, Players.HUMANS).key
    for kind in RANKED_KINDS
}


def announce(kind: Event.Kind, subject: object, at: datetime) -> None:
    """In the transaction that caused it. A subject is announced once."""
    event = Event(kind=kind, subject=str(subject), at=at)
    Event.objects.bulk_create([event], ignore_conflicts=True)
    publish(TOPIC)


def announce_records(new_bests: Iterable[BestEntry]) -> None:
    """A win may be listed late, once it is approved or its guest registers, but not an old one."""
    since = timezone.now() - KEPT
    for best in new_bests:
        is_recent = best.position.won_at > since
        is_candidate = is_recent and best.listed and best.ranking in _RECORD_RANKINGS
        if is_candidate and not tallies.is_anyone_ahead(best.ranking, best.position):
            announce(Event.Kind.RECORD, best.position.game_id, timezone.now())


def events_after(cursor: int) -> list[Event]:
    _announce_closed_dailies()
    _number_new_events()
    return list(Event.objects.filter(number__gt=cursor).order_by("number")[:PAGE_SIZE])


def cursor_now() -> int:
    _announce_closed_dailies()
    while _number_new_events():
        pass
    return _last_number()


def remove_old_events() -> None:
    """The last one stays, so that no number is ever given twice."""
    old = Event.objects.filter(at__lt=timezone.now() - KEPT).exclude(number=_last_number())
    delete_in_chunks(old, 500)


def _announce_closed_dailies() -> None:
    """Nothing else happens at a close, so the feed's readers look for it."""
    latest = Event.objects.filter(kind=Event.Kind.DAILY).aggregate(last=Max("subject"))["last"]
    since = date.fromisoformat(latest.split()[0]) if latest else date.min
    closed = Daily.objects.filter(
        date__gt=max(since, first_open_day() - KEPT), date__lt=first_open_day()
    )
    events = [
        Event(kind=Event.Kind.DAILY, subject=f"{day} {variant} {level}", at=closes_at(day))
        for day, variant, level in closed.values_list("date", "variant", "level")
    ]
    Event.objects.bulk_create(events, ignore_conflicts=True)


def _number_new_events() -> int:
    """A page of them. Of two readers that pick one number, the second fails and picks again."""
    new = Event.objects.filter(number=None)
    page = list(new.order_by("at", "pk").values_list("pk", flat=True)[:PAGE_SIZE])
    for pk in page:
        while new.filter(pk=pk).exists():
            with suppress(IntegrityError), transaction.atomic():
                new.filter(pk=pk).update(number=_last_number() + 1)
    return len(page)


def _last_number() -> int:
    return Event.objects.aggregate(last=Max("number"))["last"] or 0
