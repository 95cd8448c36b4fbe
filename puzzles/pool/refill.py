"""Fills the pool in rounds. Every short shelf gets one turn a round, the emptiest first.

A turn is limited in time, so a rare grade cannot starve a common one.
"""

from collections.abc import Iterator
from random import random
from time import monotonic

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.utils import timezone

from common.rows import Columns
from puzzles.models import Puzzle, Shelf, kind_fields
from puzzles.pool import shelves
from puzzles.pool.shelves import Stock

TURN_SECONDS = 0.5
# Keeps each write short, since on SQLite moves wait for it.
MAX_BATCH = 50

_NEW_PUZZLE = Columns(Puzzle, *(each.name for each in Puzzle._meta.fields if not each.primary_key))
_REFILLED = Columns(Shelf, "refilled_at")
_SHELF = Columns(Shelf, "id")
_OF_KIND = "variant = %s AND level = %s AND grade = %s"
_DEPTH = f"SELECT count(*) FROM puzzles_puzzle WHERE state = 'pooled' AND {_OF_KIND}"


def short_shelves() -> list[Stock]:
    """Emptiest first. Ties fall at random, so that workers start on different shelves."""
    short = [stock for stock in shelves.quick_shelves() if stock.missing]
    return sorted(short, key=lambda stock: (stock.depth, random()))


def top_up(seconds: float) -> bool:
    """Run rounds until one has made all that was missing or the time has passed. Was it done?

    A round is never cut short, or the shelves at its end might never get a turn. Boards that are
    dealt during the last one are left for the next top-up: one by one, they would cost far more.
    """
    deadline = monotonic() + seconds
    while True:
        still_missing = [stock.missing - take_turn(stock) for stock in short_shelves()]
        if max(still_missing, default=0) <= 0:
            return True
        if monotonic() >= deadline:
            return not short_shelves()


def take_turn(stock: Stock) -> int:
    """Add boards to one shelf, and return how many."""
    # Another worker may have had a turn here since the round began.
    depth = _depth_of(stock)
    # At most doubling a shelf keeps the first rounds quick, so that no kind stays empty for long.
    wanted = min(stock.target - depth, max(depth, 1), MAX_BATCH)
    puzzles = list(_make_batch(stock, wanted))
    return _shelve(stock, puzzles) if puzzles else 0


def _depth_of(stock: Stock) -> int:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        [depth] = cursor.execute(_DEPTH, list(kind_fields(stock.kind).values())).fetchone()
    return int(depth)


def _make_batch(stock: Stock, count: int) -> Iterator[Puzzle]:
    deadline = monotonic() + TURN_SECONDS
    for _ in range(count):
        puzzle = shelves.make(stock.kind, Puzzle.State.POOLED, deadline - monotonic())
        if puzzle is None:
            return
        yield puzzle


def _shelve(stock: Stock, puzzles: list[Puzzle]) -> int:
    """Workers count and add one at a time, so together they never pass the target.

    All is made ready first. On SQLite every move waits for this, at a worker's low priority.
    """
    database, kind = connections[DEFAULT_DB_ALIAS], kind_fields(stock.kind)
    shelf = _SHELF.find(_OF_KIND, *kind.values()) or Shelf.objects.get_or_create(**kind)[0]
    shelf.refilled_at = timezone.now()
    rows = [_NEW_PUZZLE.values(puzzle, database) for puzzle in puzzles]
    with transaction.atomic(), database.cursor() as cursor:
        _REFILLED.update(shelf)  # which locks it
        del rows[max(stock.target - _depth_of(stock), 0) :]
        cursor.executemany(_NEW_PUZZLE.inserting, rows)
    return len(rows)
