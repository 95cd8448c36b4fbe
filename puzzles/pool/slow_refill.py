"""Fills the shelves of the kinds that take seconds, one board at a time."""

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from puzzles.engine.variants import SLOW_DAILY_KINDS, Kind
from puzzles.models import Puzzle, Shelf, kind_fields
from puzzles.pool import shelves, turns
from puzzles.pool.shelves import Stock
from puzzles.pool.waiting import MAKING_LIMIT, making_since


def short_shelves() -> list[Stock]:
    """Those that players wait for, in the order of their turns; then the emptiest."""
    now = timezone.now()
    rows = {(row.variant, row.level, row.grade): row for row in Shelf.objects.all()}
    columns = "variant", "level", "grade", "since"
    queue = list(turns.queue().values_list(*columns))
    for_tilings = list(turns.for_missing_tilings().values_list(*columns))

    def urgency(stock: Stock) -> tuple[object, ...]:
        key = tuple(kind_fields(stock.kind).values())
        shelf = rows.get(key, Shelf())
        unserved = [turn[3] for turn in queue if turn[:3] == key][stock.depth :]
        unserved = sorted(unserved + [turn[3] for turn in for_tilings if turn[:3] == key])
        return (
            making_since(shelf, now) is not None,  # another worker is there
            stock.depth > 0 and not unserved,  # only practice asks, or nobody
            unserved[0] if unserved else shelf.asked_at or now,
            stock.depth,
            stock.kind not in SLOW_DAILY_KINDS,
        )

    return sorted((stock for stock in shelves.slow_shelves() if stock.missing), key=urgency)


def is_awaited() -> bool:
    """Whether somebody has asked for a board that is yet to be made."""
    return Shelf.objects.filter(asked_at__isnull=False).exists()


def add_board(kind: Kind) -> bool:
    """Make one board for a shelf, and say whether that went in time."""
    began = timezone.now()
    Shelf.objects.update_or_create({"making_since": began}, **kind_fields(kind))
    turn = turns.for_missing_tilings().filter(**kind_fields(kind)).first()
    seconds, tiling = MAKING_LIMIT.total_seconds(), turn.tiling if turn else ""
    puzzle = shelves.make(kind, Puzzle.State.POOLED, seconds, tiling)
    with transaction.atomic():
        shelf = shelves.lock_shelf(kind)
        shelf.making_since = None
        if puzzle:
            shelf.refilled_at = timezone.now()
            shelf.last_took = shelf.refilled_at - began
            _shelve(kind, shelf, puzzle)
        shelf.save()
    return puzzle is not None


def _shelve(kind: Kind, shelf: Shelf, puzzle: Puzzle) -> None:
    depth = shelves.pooled(kind).count()
    if depth < max(settings.SLOW_POOL_DEPTH, shelf.asked_depth):
        puzzle.save()
        depth += 1
    if depth >= shelf.asked_depth:
        shelf.asked_at, shelf.asked_depth = None, 0
