"""Where a game's board stands in a collection."""

from dataclasses import dataclass
from uuid import UUID

from games.collections.errors import NotInCollection
from games.models import Game
from puzzles.models import Collection, Entry


@dataclass(frozen=True)
class Place:
    collection: Collection
    entry: Entry
    number: int
    count: int
    next_puzzle: UUID | None


def place_of(game: Game) -> Place:
    published = Entry.objects.filter(collection__is_published=True).select_related("collection")
    entry = published.filter(puzzle=game.puzzle_id).first()
    if entry is None:
        raise NotInCollection
    puzzles = list(entry.collection.entries.values_list("puzzle__public_id", flat=True))
    number = puzzles.index(entry.puzzle.public_id) + 1
    return Place(entry.collection, entry, number, len(puzzles), next(iter(puzzles[number:]), None))
