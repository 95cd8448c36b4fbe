"""Waiting for a slow kind. No request makes one: it asks the workers, and says how far they are."""

from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from puzzles import nudge
from puzzles.engine.variants import Kind
from puzzles.errors import PoolEmpty, Progress
from puzzles.models import Puzzle, Shelf, kind_fields

# A worker gives a board up after this long, so an older mark was left by one that died.
MAKING_LIMIT = timedelta(seconds=120)
MILLISECOND = timedelta(milliseconds=1)


def ask_for(kind: Kind, depth: int = 1) -> PoolEmpty:
    """Have the shelf filled to this depth before any other, and return the refusal to raise."""
    now = timezone.now()
    shelf, _ = Shelf.objects.get_or_create(**kind_fields(kind))
    asked_at = shelf.asked_at or now
    if shelf.asked_depth < depth:
        Shelf.objects.filter(pk=shelf.pk).update(asked_at=asked_at, asked_depth=depth)
    nudge.nudge_workers(nudge.SLOW_TOP_UP_TASK)

    began = making_since(shelf, now)
    same_kind = {name: OuterRef(name) for name in kind_fields(kind)}
    is_empty = ~Exists(Puzzle.objects.filter(state=Puzzle.State.POOLED, **same_kind))
    before = Q(is_empty, asked_at__lt=asked_at) | Q(making_since__gt=now - MAKING_LIMIT)
    return PoolEmpty.with_progress(
        Progress(
            making=began is not None,
            ahead=0 if began else Shelf.objects.filter(before).exclude(pk=shelf.pk).count(),
            elapsed_ms=max(now - (began or asked_at), timedelta()) // MILLISECOND,
            typical_ms=shelf.last_took // MILLISECOND if shelf.last_took else None,
        )
    )


def making_since(shelf: Shelf, now: datetime) -> datetime | None:
    began = shelf.making_since
    return began if began and now - began < MAKING_LIMIT else None
