"""Staff put boards into a collection, in order."""

from django.db import transaction

from puzzles.curation import Refused
from puzzles.models import UNUSED, Collection, Entry, Puzzle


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
            entry.puzzle.move_to(Puzzle.State.COLLECTED)
    return [entry.puzzle for entry in changed if entry.puzzle_id not in held]
