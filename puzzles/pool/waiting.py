"""Asking the workers for boards. No request makes a slow kind: it says how far they are."""

import logging
import threading
import time
from collections import defaultdict
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Self, TypedDict

from celery import current_app
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy
from kombu.exceptions import OperationalError
from rest_framework.exceptions import APIException

from puzzles.engine.variants import Kind
from puzzles.models import Puzzle, Shelf, kind_fields


class Progress(TypedDict):
    making: bool  # a worker is on a board of this kind
    ahead: int  # boards of other kinds that come first
    elapsed_ms: int  # since it began, or else since the first player asked
    typical_ms: int | None  # what the last one took


class PoolEmpty(APIException):
    status_code = HTTPStatus.SERVICE_UNAVAILABLE
    default_code = "pool_empty"
    default_detail = gettext_lazy(
        "No verified board of this kind is ready. More are being made: ask again soon."
    )
    wait = 2
    extra: dict[str, Progress]

    @classmethod
    def with_progress(cls, progress: Progress) -> Self:
        error = cls()
        error.extra = {"progress": progress}
        return error


logger = logging.getLogger(__name__)

# By name, because the task's module imports the pool.
TOP_UP_TASK = "puzzles.tasks.top_up_pool"
SLOW_TOP_UP_TASK = "puzzles.tasks.top_up_slow_pool"
QUIET_SECONDS = 0.4

_nudging: dict[str, threading.Lock] = defaultdict(threading.Lock)


def request_top_up(task: str = TOP_UP_TASK) -> bool:
    """Queue the task, and say whether the broker took it."""
    try:
        current_app.send_task(task)
    except OperationalError:
        logger.warning("The broker is away, so no top-up was queued.")
        return False
    return True


def nudge_workers(task: str = TOP_UP_TASK) -> None:
    """Request a top-up without waiting for the broker, unless this process has just done so."""
    if _nudging[task].acquire(blocking=False):
        threading.Thread(target=_nudge, args=[task], name="pool-nudge", daemon=True).start()


def _nudge(task: str) -> None:
    try:
        request_top_up(task)
        time.sleep(QUIET_SECONDS)
    finally:
        _nudging[task].release()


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
    nudge_workers(SLOW_TOP_UP_TASK)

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
