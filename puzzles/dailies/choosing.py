"""Staff choose the board of a future daily."""

from datetime import date
from typing import NamedTuple

from django.db import transaction

from puzzles.curation import Refused
from puzzles.dailies import scheduling
from puzzles.engine.variants import Kind
from puzzles.models import UNUSED, Daily, Puzzle, kind_fields, today
from puzzles.pool import shelves
from puzzles.pool.waiting import ask_for


class Placement(NamedTuple):
    daily: Daily
    replaced: Puzzle | None


def set_daily(day: date, kind: Kind, puzzle: Puzzle | None) -> Placement:
    """Make a board, or else a new one, a future day's daily."""
    puzzle = puzzle or _new_board(kind)
    with transaction.atomic():
        if puzzle.pk is None:
            puzzle.save()
        _take_for_daily(kind, puzzle)
        daily, created = Daily.objects.select_for_update().get_or_create(
            {"puzzle": puzzle}, date=day, variant=puzzle.variant, level=puzzle.level
        )
        # Checked last, so that midnight cannot pass while a lock is awaited.
        if day <= today():
            raise Refused("Only a future daily can be set: players may have seen the others.")
        return Placement(daily, None if created else _swap(daily, puzzle))


def _new_board(kind: Kind) -> Puzzle:
    if kind.is_slow:
        if puzzle := shelves.pooled(kind).last():
            return puzzle
        ask_for(kind)
        raise Refused("No such board is ready, and the workers have been asked. Try again soon.")
    if puzzle := shelves.make(kind, Puzzle.State.RESERVED, scheduling.SCHEDULING_SECONDS):
        return puzzle
    raise Refused("No board could be generated in time. Try again.")


def _take_for_daily(kind: Kind, puzzle: Puzzle) -> None:
    row = Puzzle.objects.filter(pk=puzzle.pk)
    if not row.filter(**kind_fields(kind)).exists():
        raise Refused(f"This daily needs a board that is {kind}, not {puzzle}.")
    if not row.filter(state__in=UNUSED).update(state=Puzzle.State.DAILY):
        raise Refused(f"Only a pooled or reserved board can become a daily, not {puzzle}.")
    puzzle.state = Puzzle.State.DAILY


def _swap(daily: Daily, puzzle: Puzzle) -> Puzzle:
    replaced = daily.puzzle
    # A server whose clock runs ahead may have served it already.
    if replaced.games.exists():
        raise Refused(f"The daily {daily} has been played, so its board stays.")
    replaced.move_to(Puzzle.State.RESERVED)
    daily.puzzle = puzzle
    daily.save()
    return replaced
