"""Boards to play without the server. They come with their mines, so none is ever dealt."""

from random import SystemRandom
from time import monotonic

from django.conf import settings
from django.db import transaction

from puzzles.engine.generation.generator import generate
from puzzles.engine.rules.proof import Proof, Verified
from puzzles.engine.variants import Kind
from puzzles.models import Puzzle
from puzzles.pool import shelves, turns, waiting
from puzzles.pool.waiting import PoolEmpty, ask_for

MAX_BOARDS = 20
# How long a request may generate for.
SECONDS = 2


def practice_boards(kind: Kind, count: int) -> list[Verified]:
    """At least one and at most `count`, or else PoolEmpty."""
    return _spare_boards(kind, count) if kind.is_slow else _new_boards(kind, count)


def _new_boards(kind: Kind, count: int) -> list[Verified]:
    """These are never stored, and the pool is not touched."""
    deadline, boards = monotonic() + SECONDS, list[Verified]()
    while len(boards) < count and (verified := generate(kind, SystemRandom(), deadline)):
        boards.append(verified)
    if not boards:
        raise PoolEmpty
    return boards


def _spare_boards(kind: Kind, count: int) -> list[Verified]:
    """No request can make these, so they leave the shelf for good. Half of it always stays."""
    kept = max((settings.SLOW_POOL_DEPTH + 1) // 2, turns.players_ahead(kind))
    with transaction.atomic():
        shelves.lock_shelf(kind)
        shelved = list(shelves.pooled(kind).select_for_update().order_by("id"))
        spare = shelved[kept:][:count]
        Puzzle.objects.filter(pk__in=[puzzle.pk for puzzle in spare]).delete()
    if not spare:
        raise ask_for(kind, kept + 1)
    waiting.nudge_workers(waiting.SLOW_TOP_UP_TASK)
    return [_verified(kind, puzzle) for puzzle in spare]


def _verified(kind: Kind, puzzle: Puzzle) -> Verified:
    board = puzzle.board
    proof = Proof.from_json(puzzle.proof, board.geometry)
    stalls = puzzle.stalls or 0, puzzle.hard_stalls or 0
    return Verified(board, kind.steps, proof, puzzle.bbbv, *stalls)
