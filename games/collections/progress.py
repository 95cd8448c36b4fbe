"""Where a game's board stands in a collection."""

from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Prefetch, QuerySet
from rest_framework.exceptions import NotFound

from accounts.models import Player
from games.models import Game, Source, Status
from puzzles.collections import campaign
from puzzles.models import Collection, Entry


class NoSuchCollection(NotFound):
    default_detail = "There is no such collection."


class NotInCollection(NotFound):
    default_detail = "This game's board is in no collection."


@dataclass(frozen=True)
class BoardProgress:
    entry: Entry
    games: list[Game]  # the player's on this board, oldest first

    @property
    def won(self) -> bool:
        return any(game.status == Status.WON for game in self.games)

    @property
    def tried(self) -> bool:
        return bool(self._tries)

    @property
    def first_try(self) -> bool:
        """Won without a hint, before any other game could show something of the board."""
        return any(
            win.status == Status.WON
            and not (win.hinted or win.source == Source.CARRIED_ON)
            and all(game is win or _began_after(game, win) for game in self._tries)
            for win in self._tries
        )

    @property
    def game(self) -> UUID | None:
        """The game to go back to."""
        return self.games[-1].id if self.games and not self.games[-1].is_finished else None

    @property
    def _tries(self) -> list[Game]:
        """Only looking is no try, but giving up is, because it shows the mines."""
        return [game for game in self.games if game.seq or game.hinted or game.is_finished]


def _began_after(game: Game, other: Game) -> bool:
    return other.finished_at is not None and game.created_at >= other.finished_at


@dataclass(frozen=True)
class CollectionProgress:
    collection: Collection
    boards: list[BoardProgress]

    @property
    def count(self) -> int:
        return len(self.boards)

    @property
    def won(self) -> int:
        return sum(board.won for board in self.boards)

    @property
    def first_tries(self) -> int:
        return sum(board.first_try for board in self.boards)


def all_progress(player: Player | None) -> list[CollectionProgress]:
    """The campaign comes first."""
    collections = sorted(_published(), key=lambda each: each.slug != campaign.SLUG)
    return _with_games(player, collections)


def progress_in(player: Player | None, slug: str) -> CollectionProgress:
    if found := _with_games(player, list(_published().filter(slug=slug))):
        return found[0]
    raise NoSuchCollection


def _published() -> QuerySet[Collection]:
    campaign.install()
    entries = Entry.objects.select_related("puzzle").defer("puzzle__proof", "puzzle__shape")
    published = Collection.objects.filter(is_published=True)
    return published.prefetch_related(Prefetch("entries", entries))


def _with_games(player: Player | None, collections: list[Collection]) -> list[CollectionProgress]:
    games: dict[int | None, list[Game]] = defaultdict(list)
    if player:
        puzzles = Entry.objects.filter(collection__in=collections).values("puzzle")
        played = Game.objects.filter(player=player, puzzle__in=puzzles).order_by("created_at")
        for game in played.defer("layout", "board", "first_board"):
            games[game.puzzle_id].append(game)
    return [
        CollectionProgress(
            each, [BoardProgress(entry, games[entry.puzzle_id]) for entry in each.entries.all()]
        )
        for each in collections
    ]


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
