"""What staff do to boards: import, verify again and retire."""

from time import monotonic

from django.db import transaction
from django.db.models import QuerySet

from puzzles.engine.generation.verification import admit, count_stalls, verify
from puzzles.engine.notation import PuzLevel
from puzzles.engine.rules.board import Board, InvalidBoard
from puzzles.engine.rules.grades import FIENDISH, Grade
from puzzles.engine.variants import CUSTOM, Kind, Variant
from puzzles.models import UNUSED, Puzzle
from puzzles.pool import shelves

# A board in one of these is never ranked, so a proof is all that it needs.
UNRANKED = (Puzzle.State.COLLECTED, Puzzle.State.SHARED)
COUNTED_AT_ONCE = 500


class Refused(Exception):
    """Nothing was changed. The message tells staff why."""


def import_board(
    variant: Variant, board: Board, state: Puzzle.State, source: PuzLevel | None = None
) -> Puzzle:
    """Raises InvalidBoard unless the board is fit for that state."""
    puzzle = _proved(variant, board, state)
    if source:
        _, puzzle.title, puzzle.author, puzzle.text, puzzle.corner_flag = source
    # A retired board was never played, so it may come back, say with another start.
    harmless = [Puzzle.State.RETIRED]
    if state in UNRANKED:
        harmless += [Puzzle.State.SHARED, Puzzle.State.IMPORTED, Puzzle.State.DEALT]
    twins = Puzzle.objects.filter(fingerprint=puzzle.fingerprint).exclude(state__in=harmless)
    with transaction.atomic():
        if level := variant.level(puzzle.level):
            shelves.lock_shelf(Kind(variant, level, Grade(puzzle.grade)))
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


@transaction.atomic
def retire(puzzles: QuerySet[Puzzle]) -> list[Puzzle]:
    """Withdraw those of the boards that are unused, and return them."""
    unused = list(puzzles.filter(state__in=UNUSED).defer("proof").select_for_update())
    for puzzle in unused:
        puzzle.move_to(Puzzle.State.RETIRED)
    return unused
