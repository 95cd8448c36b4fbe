"""What staff do to boards: import, verify again, retire, collect, and choose future dailies."""

from datetime import date
from time import monotonic
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from puzzles import dailies, pool
from puzzles.engine.generation.verification import admit, count_stalls, verify
from puzzles.engine.notation import PuzLevel
from puzzles.engine.rules.board import Board, InvalidBoard
from puzzles.engine.rules.grades import FIENDISH, Grade
from puzzles.engine.variants import CUSTOM, Kind, Variant
from puzzles.models import UNUSED, Collection, Daily, Entry, Puzzle, kind_fields, today
from puzzles.waiting import ask_for

# A board in one of these is never ranked, so a proof is all that it needs.
UNRANKED = (Puzzle.State.COLLECTED, Puzzle.State.SHARED)
COUNTED_AT_ONCE = 500


class Refused(Exception):
    """Nothing was changed. The message tells staff why."""


class Placement(NamedTuple):
    daily: Daily
    replaced: Puzzle | None


def import_board(
    variant: Variant, board: Board, state: Puzzle.State, source: PuzLevel | None = None
) -> Puzzle:
    """Raises InvalidBoard unless the board is fit for that state."""
    puzzle = _proved(variant, board, state)
    if source:
        _, puzzle.title, puzzle.author, puzzle.text = source
    # A retired board was never played, so it may come back, say with another start.
    harmless = [Puzzle.State.RETIRED]
    if state in UNRANKED:
        harmless += [Puzzle.State.SHARED, Puzzle.State.DEALT]
    twins = Puzzle.objects.filter(fingerprint=puzzle.fingerprint).exclude(state__in=harmless)
    with transaction.atomic():
        if level := variant.level(puzzle.level):
            pool.lock_shelf(Kind(variant, level, Grade(puzzle.grade)))
        if twin := twins.first():
            turned = "" if twin.layout == puzzle.layout else ", turned or mirrored"
            raise Refused(f"This layout is already known: it is {twin}{turned}.")
        puzzle.save()
    return puzzle


def _proved(variant: Variant, board: Board, state: Puzzle.State) -> Puzzle:
    """An unsaved row. One that could be ranked must meet all that a generated board does."""
    if state not in UNRANKED:
        return Puzzle.from_verified(*admit(variant, board), state)
    verdict = verify(variant, board)
    if not verdict.solvable:
        raise InvalidBoard(verdict.reason + (f"\n{verdict.stuck.text}" if verdict.stuck else ""))
    level = next((level.name for level in variant.levels if level.fits(board)), CUSTOM)
    return Puzzle.from_verdict(variant, level, verdict, state)


def verify_again(puzzle: Puzzle) -> str | None:
    """Solve the board afresh and store the new proof, or return the fault.

    An unused board that fails is retired.
    """
    # Only the named columns are written, because the board may be dealt meanwhile.
    row = Puzzle.objects.filter(pk=puzzle.pk)
    try:
        fresh = _proved(puzzle.rules, puzzle.board, Puzzle.State(puzzle.state))
    except InvalidBoard as error:
        fault = str(error).partition("\n")[0]
    else:
        if _agrees(puzzle, fresh):
            columns = ("proof", "solver_version", "stalls", "hard_stalls")
            row.update(**{name: getattr(fresh, name) for name in columns})
            return None
        found = f"{fresh.variant} {fresh.level} {fresh.grade}"
        fault = f"The solver finds it to be {found} with 3BV {fresh.bbbv}."
    retire(row)
    return fault


def _agrees(stored: Puzzle, fresh: Puzzle) -> bool:
    if stored.bbbv != fresh.bbbv or (stored.level != fresh.level and stored.state not in UNRANKED):
        return False
    level = stored.rules.level(stored.level)
    if stored.grade != FIENDISH or level is None:
        return stored.grade == fresh.grade
    stalls, hard_stalls = Kind(stored.rules, level, FIENDISH).depth
    return (fresh.stalls or 0) >= stalls and (fresh.hard_stalls or 0) >= hard_stalls


def count_missing_stalls(seconds: float) -> None:
    """For boards from before stalls were kept. One that was dealt back then goes without."""
    deadline = monotonic() + seconds
    still_offered = Puzzle.objects.filter(state__in=[*UNUSED, Puzzle.State.DAILY], stalls=None)
    for puzzle in still_offered.defer("proof").order_by("-id")[:COUNTED_AT_ONCE]:
        if monotonic() >= deadline:
            return
        counted = count_stalls(puzzle.rules, puzzle.board)
        Puzzle.objects.filter(pk=puzzle.pk).update(**counted._asdict())


def hold_for_collection(puzzle: Puzzle) -> None:
    """Keep a board from being dealt until the transaction ends, or refuse it."""
    fit = Puzzle.objects.filter(pk=puzzle.pk, state__in=[*UNUSED, Puzzle.State.COLLECTED])
    if not fit.select_for_update().only("pk").first():
        raise Refused(f"Only a pooled, reserved or collected board can be added, not {puzzle}.")


@transaction.atomic
def arrange(collection: Collection, changed: list[Entry]) -> list[Puzzle]:
    """Save the entries and number all from 1, and return the boards that are new to it.

    An entry goes before the one whose position it was given, or last if it has none.
    """
    ids = {entry.pk for entry in changed}
    entries = changed + [entry for entry in collection.entries.all() if entry.pk not in ids]
    entries.sort(key=lambda entry: (entry.position is None, entry.position or 0))
    held = set(collection.entries.values_list("puzzle", flat=True))
    for position, entry in enumerate(entries, start=1):
        entry.position = position
        entry.save()
    for entry in changed:
        hold_for_collection(entry.puzzle)
        if entry.puzzle.state != Puzzle.State.COLLECTED:
            _move(entry.puzzle, Puzzle.State.COLLECTED)
    return [entry.puzzle for entry in changed if entry.puzzle_id not in held]


@transaction.atomic
def retire(puzzles: QuerySet[Puzzle]) -> list[Puzzle]:
    """Withdraw those of the boards that are unused, and return them."""
    unused = list(puzzles.filter(state__in=UNUSED).defer("proof").select_for_update())
    for puzzle in unused:
        _move(puzzle, Puzzle.State.RETIRED)
    return unused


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
        if puzzle := pool.pooled(kind).last():
            return puzzle
        ask_for(kind)
        raise Refused("No such board is ready, and the workers have been asked. Try again soon.")
    if puzzle := pool.make(kind, Puzzle.State.RESERVED, dailies.SCHEDULING_SECONDS):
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
    _move(replaced, Puzzle.State.RESERVED)
    daily.puzzle = puzzle
    daily.save()
    return replaced


def _move(puzzle: Puzzle, state: Puzzle.State) -> None:
    puzzle.state = state
    puzzle.save(update_fields=["state"])
