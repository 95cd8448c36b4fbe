"""What staff do to boards: import, verify again, retire, and choose future dailies."""

from datetime import date
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from puzzles import dailies, pool
from puzzles.engine.board import Board, InvalidBoard
from puzzles.engine.proof import SOLVER_VERSION
from puzzles.engine.variants import Kind, Variant
from puzzles.engine.verification import admit
from puzzles.models import UNUSED, Daily, Puzzle, kind_fields, today


class Refused(Exception):
    """Nothing was changed. The message tells staff why."""


class Placement(NamedTuple):
    daily: Daily
    replaced: Puzzle | None


def import_board(variant: Variant, board: Board, state: Puzzle.State) -> Puzzle:
    """Raises InvalidBoard unless the board meets all that a generated one does."""
    kind, verified = admit(variant, board)
    puzzle = Puzzle.from_verified(kind, verified, state)
    # A retired board was never played, so it may come back, say with another start.
    twins = Puzzle.objects.filter(fingerprint=puzzle.fingerprint).exclude(
        state=Puzzle.State.RETIRED
    )
    with transaction.atomic():
        pool.lock_shelf(kind)
        if twin := twins.first():
            turned = "" if twin.layout == puzzle.layout else ", turned or mirrored"
            raise Refused(f"This layout is already known: it is {twin}{turned}.")
        puzzle.save()
    return puzzle


def verify_again(puzzle: Puzzle) -> str | None:
    """Solve the board afresh and store the new proof, or return the fault.

    An unused board that fails is retired.
    """
    # Only the named columns are written, because the board may be dealt meanwhile.
    row = Puzzle.objects.filter(pk=puzzle.pk)
    try:
        kind, verified = admit(puzzle.rules, puzzle.board)
    except InvalidBoard as error:
        fault = str(error).partition("\n")[0]
    else:
        same_kind = row.filter(bbbv=verified.bbbv, **kind_fields(kind))
        if same_kind.update(proof=verified.proof.to_json(), solver_version=SOLVER_VERSION):
            return None
        fault = f"The solver finds it to be {kind} with 3BV {verified.bbbv}."
    retire(row)
    return fault


@transaction.atomic
def retire(puzzles: QuerySet[Puzzle]) -> list[Puzzle]:
    """Withdraw those of the boards that are unused, and return them."""
    unused = list(puzzles.filter(state__in=UNUSED).defer("proof").select_for_update())
    for puzzle in unused:
        _move(puzzle, Puzzle.State.RETIRED)
    return unused


def set_daily(day: date, kind: Kind, puzzle: Puzzle | None) -> Placement:
    """Make a board, or else a new one, a future day's daily."""
    puzzle = puzzle or pool.make(kind, Puzzle.State.RESERVED, dailies.SCHEDULING_SECONDS)
    if puzzle is None:
        raise Refused("No board could be generated in time. Try again.")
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
    _move(replaced, Puzzle.State.RESERVED)
    daily.puzzle = puzzle
    daily.save()
    return replaced


def _move(puzzle: Puzzle, state: Puzzle.State) -> None:
    puzzle.state = state
    puzzle.save(update_fields=["state"])
