"""The pool of proved boards, each of which is dealt once."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from random import SystemRandom
from time import monotonic

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Count, QuerySet
from django.utils import timezone

from common.rows import Columns
from puzzles.engine.generation.generator import generate, generate_on
from puzzles.engine.geometry.shape import Shape
from puzzles.engine.geometry.sheets import tiling_of
from puzzles.engine.geometry.tilings import TILINGS
from puzzles.engine.variants import QUICK_KINDS, SLOW_KINDS, Kind
from puzzles.models import Puzzle, Shelf, kind_fields
from puzzles.pool import turns
from puzzles.pool.waiting import SLOW_TOP_UP_TASK, PoolEmpty, ask_for, nudge_workers

# How long a request may generate for.
ON_DEMAND_SECONDS = 0.25

# The proof is most of a row, and no game reads it.
COLUMNS = Columns(Puzzle, *(field.name for field in Puzzle._meta.fields if field.name != "proof"))
OLDEST = """
    FROM puzzles_puzzle WHERE state = 'pooled' AND variant = %s AND level = %s AND grade = %s
    ORDER BY id LIMIT 1
"""
CLAIM_ON_POSTGRES = f"""
    UPDATE puzzles_puzzle SET state = %s WHERE id = (SELECT id {OLDEST} FOR UPDATE SKIP LOCKED)
    RETURNING {COLUMNS.selected}
"""
TAKE = "UPDATE puzzles_puzzle SET state = %s WHERE id = %s AND state = 'pooled'"


@dataclass(frozen=True, slots=True)
class Stock:
    """How one shelf stands."""

    kind: Kind
    depth: int
    target: int
    last_refill: datetime | None

    @property
    def missing(self) -> int:
        return max(self.target - self.depth, 0)


class NotAtHand(Exception):
    """The board would have to be made, or waited for."""


def deal(kind: Kind, player_id: int | None = None, tiling: str = "") -> Puzzle:
    """A board that nobody has had. Call it outside a transaction, because it may generate."""
    if kind.is_slow:
        return _deal_in_turn(kind, player_id, tiling)
    with suppress(NotAtHand):
        return deal_at_once(kind)
    puzzle = make(kind, Puzzle.State.DEALT, ON_DEMAND_SECONDS)
    if puzzle is None:
        raise PoolEmpty
    puzzle.save()
    return puzzle


def deal_at_once(kind: Kind) -> Puzzle:
    if kind.is_slow:
        raise NotAtHand
    puzzle = claim(kind, Puzzle.State.DEALT)
    nudge_workers()
    if puzzle is None:
        raise NotAtHand
    return puzzle


def _deal_in_turn(kind: Kind, player_id: int | None, tiling: str) -> Puzzle:
    """Raises PoolEmpty with the workers' progress. A rollback would undo the asking."""
    ahead, depth = turns.players_ahead(kind, player_id), pooled(kind).count()
    puzzle = None
    if depth > ahead:
        puzzle = _claim_on(tiling, kind) if tiling else claim(kind, Puzzle.State.DEALT)
    if puzzle is None:
        if player_id:
            turns.wait(kind, player_id, tiling)
        raise ask_for(kind, max(ahead, depth if tiling else 0) + 1)
    if player_id:
        turns.served(kind, player_id)
    # The order for the shelf is as old as this board's. What remains of it must not pass others.
    Shelf.objects.filter(asked_at__isnull=False, **kind_fields(kind)).update(
        asked_at=timezone.now()
    )
    nudge_workers(SLOW_TOP_UP_TASK)
    return puzzle


def claim(kind: Kind, state: Puzzle.State) -> Puzzle | None:
    """Take the oldest board off a shelf. In plain SQL, because most games begin here."""
    shelf = list(kind_fields(kind).values())
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            row = cursor.execute(CLAIM_ON_POSTGRES, [state.value, *shelf]).fetchone()
            return COLUMNS.read(row, database) if row else None
        # SQLite has no row locks. Whoever loses a board to another request tries the next.
        while rows := cursor.execute(f"SELECT {COLUMNS.selected} {OLDEST}", shelf).fetchall():
            oldest = COLUMNS.read(rows[0], database)
            with transaction.atomic(savepoint=False):  # which holds the lock for less long
                if cursor.execute(TAKE, [state.value, oldest.pk]).rowcount:
                    oldest.state = state
                    return oldest
    return None


def _claim_on(tiling: str, kind: Kind) -> Puzzle | None:
    for puzzle in pooled(kind).filter(tiling=tiling).defer("proof").order_by("id"):
        if pooled(kind).filter(pk=puzzle.pk).update(state=Puzzle.State.DEALT):
            puzzle.state = Puzzle.State.DEALT
            return puzzle
    return None


def discard_dealt(puzzle_ids: Iterable[int | None]) -> None:
    """Remove those of the boards that were dealt, and that no game is left on."""
    unheld = dict.fromkeys(relation.name for relation in Puzzle._meta.related_objects)
    Puzzle.objects.filter(pk__in=puzzle_ids, state=Puzzle.State.DEALT, **unheld).only("pk").delete()


def make(kind: Kind, state: Puzzle.State, seconds: float, tiling: str = "") -> Puzzle | None:
    """A new, unsaved board, unless the time runs out first."""
    search = partial(generate_on, TILINGS[tiling]) if tiling else generate
    if not (verified := search(kind, SystemRandom(), monotonic() + seconds)):
        return None
    puzzle, geometry = Puzzle.from_verified(kind, verified, state), verified.board.geometry
    if isinstance(geometry, Shape) and (found := tiling_of(geometry)):
        puzzle.tiling = found[0].name
    return puzzle


def pooled(kind: Kind) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(state=Puzzle.State.POOLED, **kind_fields(kind))


def lock_shelf(kind: Kind) -> Shelf:
    """Keep others from adding boards of this kind until the transaction ends."""
    return Shelf.objects.select_for_update().get_or_create(**kind_fields(kind))[0]


def quick_shelves() -> list[Stock]:
    """Those of the quick kinds."""
    return _stocks(QUICK_KINDS)


def slow_shelves() -> list[Stock]:
    return _stocks(SLOW_KINDS)


def target_of(kind: Kind) -> int:
    """The boards that its shelf should hold, unless players are waiting for more."""
    if kind.is_slow:
        return int(settings.SLOW_POOL_DEPTH)
    return int(settings.DEFAULT_GRADE_POOL_DEPTH if kind.has_default_grade else settings.POOL_DEPTH)


def _stocks(kinds: Iterable[Kind]) -> list[Stock]:
    columns = ("variant", "level", "grade")
    in_pool = Puzzle.objects.filter(state=Puzzle.State.POOLED)
    depths = {row[:3]: row[3] for row in in_pool.values_list(*columns).annotate(Count("id"))}
    rows = Shelf.objects.values_list(*columns, "refilled_at", "asked_depth")
    notes = {row[:3]: row[3:] for row in rows}
    stocks = []
    for kind in kinds:
        key = tuple(kind_fields(kind).values())
        refilled_at, asked_depth = notes.get(key, (None, 0))
        target = max(target_of(kind), asked_depth)
        stocks.append(Stock(kind, depths.get(key, 0), target, refilled_at))
    return stocks


def is_ready() -> bool:
    """Whether the first fill has reached every level's default grade, or games have begun.

    Running dry later does not count: every server shares the pool, so all would leave at once.
    """
    if Puzzle.objects.filter(state=Puzzle.State.DEALT).exists():
        return True
    defaults = [stock for stock in quick_shelves() if stock.kind.has_default_grade]
    return all(stock.last_refill or not stock.missing for stock in defaults)
