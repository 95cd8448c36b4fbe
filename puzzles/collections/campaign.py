"""Loads the campaign, which is shipped as data, as the collection of that name."""

from functools import cache
from hashlib import blake2b

from django.db import transaction

from puzzles.engine.campaign import DATA, campaign
from puzzles.models import Collection, Entry, Puzzle

SLUG = "campaign"
DEFAULTS = {
    "title": "Campaign",
    "description": "Boards that bring in one idea at a time. No clock, no ranking and no guessing.",
    "is_published": True,
}


@cache
def shipped_edition() -> str:
    return blake2b(DATA.read_bytes(), digest_size=16).hexdigest()


def install() -> None:
    """Call before reading collections. It costs one query unless the data is new to the database.

    A board that an upgrade leaves as it was keeps its row, and so its players' progress.
    """
    if Collection.objects.filter(slug=SLUG, edition=shipped_edition()).exists():
        return
    # Built first, because on SQLite every move waits for the transaction.
    stages = [
        (stage, Puzzle.from_verified(stage.kind, stage.verified, Puzzle.State.COLLECTED))
        for stage in campaign()
    ]
    with transaction.atomic():
        collection, _ = Collection.objects.select_for_update().get_or_create(DEFAULTS, slug=SLUG)
        if collection.edition == shipped_edition():
            return
        known = list(Puzzle.objects.filter(entries__collection=collection).defer("proof"))
        collection.entries.all().delete()
        Entry.objects.bulk_create(
            Entry(
                collection=collection,
                position=position,
                puzzle=_stored(puzzle, known),
                chapter=stage.chapter,
                title=stage.title,
                sentence=stage.sentence,
            )
            for position, (stage, puzzle) in enumerate(stages, start=1)
        )
        collection.edition = shipped_edition()
        collection.save()


def _stored(puzzle: Puzzle, known: list[Puzzle]) -> Puzzle:
    for old in known:
        is_alike = (old.variant, old.layout) == (puzzle.variant, puzzle.layout)
        if is_alike and old.board == puzzle.board:
            return old
    puzzle.save()
    return puzzle
