"""Staff put boards into a collection, in order."""

from django.db import transaction

from puzzles.curation import Refused
from puzzles.models import UNUSED, Collection, Entry, Puzzle

# Anyone may know these already, so a collection leaves their state as it is.
PUBLIC = (Puzzle.State.COLLECTED, Puzzle.State.DESIGN)


def hold_for_collection(puzzle: Puzzle) -> None:
    """Keep a board from being dealt until the transaction ends, or refuse it."""
    fit = Puzzle.objects.filter(pk=puzzle.pk, state__in=[*UNUSED, *PUBLIC])
    if not fit.select_for_update().only("pk").first():
        raise Refused(f"Only a pooled, reserved or collected board can be added, not {puzzle}.")


@transaction.atomic
def arrange(collection: Collection, changed: list[Entry]) -> list[Puzzle]:
    """Save the entries and number all from 1, and return the boards that are new to it.

    An entry ends up at the position that it was given, or last if it has none.
    """
    entries = _in_order(collection, changed)
    held = set(collection.entries.values_list("puzzle", flat=True))
    for position, entry in enumerate(entries, start=1):
        entry.position = position
        entry.save()
    for entry in changed:
        hold_for_collection(entry.puzzle)
        if entry.puzzle.state not in PUBLIC:
            entry.puzzle.move_to(Puzzle.State.COLLECTED)
    return [entry.puzzle for entry in changed if entry.puzzle_id not in held]


def _in_order(collection: Collection, changed: list[Entry]) -> list[Entry]:
    stored = {entry.pk: entry for entry in collection.entries.all()}
    moved = []
    for entry in changed:
        if entry.pk in stored and entry.position == stored[entry.pk].position:
            stored[entry.pk] = entry
        else:
            stored.pop(entry.pk, None)
            moved.append(entry)
    entries = [*stored.values(), *(entry for entry in moved if entry.position is None)]
    index = -1
    for entry in sorted((e for e in moved if e.position is not None), key=lambda e: e.position):
        index = max(entry.position - 1, index + 1)
        entries.insert(index, entry)
    return entries
