"""How far a player has come with fixed boards: those of collections, and their own uploads."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import NotFound

from accounts.models import Player
from games import access
from games.collections.models import Solve
from games.errors import NotWon
from games.models import Game, Source, Status
from games.record import fresh_play, recorded_moves
from puzzles.collections import campaign
from puzzles.engine.coach.guesses import guessed_cells
from puzzles.models import Collection, Entry

# In the solver's units, each about a microsecond.
SOLVE_WORK = 1_000_000
MAX_GUESSES = 100
UPLOADS_LISTED = 24


class NoSuchCollection(NotFound):
    default_detail = _("There is no such collection.")


class NotInCollection(NotFound):
    default_detail = _("This game's board is in no collection.")


def solve_of(game: Game) -> Solve:
    """Judged on the first call, which may take the solver a second."""
    if game.status != Status.WON:
        raise NotWon
    if not hasattr(game, "solve"):
        play, moves = fresh_play(game), (each.move for each in recorded_moves(game))
        guesses = play.geometry.cells(guessed_cells(play, moves, SOLVE_WORK))
        game.solve = Solve(game=game, guesses=guesses[:MAX_GUESSES])
        # Another request may have judged it meanwhile.
        Solve.objects.bulk_create([game.solve], ignore_conflicts=True)
    return game.solve


@dataclass(frozen=True)
class Progress:
    games: list[Game]  # the player's on one board, oldest first

    @cached_property
    def clean(self) -> bool:
        wins = (game for game in self.games if game.status == Status.WON)
        return any(solve_of(win).is_clean for win in wins if not (win.slips or win.hinted))

    @property
    def slipped(self) -> bool:
        return bool(self.games) and self.games[-1].status == Status.LOST

    @property
    def last_game(self) -> UUID | None:
        return self.games[-1].id if self.games else None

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


@dataclass(frozen=True)
class BoardProgress(Progress):
    entry: Entry


@dataclass(frozen=True)
class UploadProgress(Progress):
    upload: Game  # the game that the file started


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
    def cover(self) -> UUID | None:
        to_do = [board for board in self.boards if not board.won] or self.boards
        return to_do[0].entry.puzzle.public_id if to_do else None

    @property
    def stars(self) -> int:
        return sum(board.clean for board in self.boards)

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


def uploads_of(player: Player) -> list[UploadProgress]:
    """The latest, newest first."""
    uploaded = access.own_games(player).filter(source=Source.OWN_LAYOUT)
    uploads = list(uploaded.order_by("-created_at")[:UPLOADS_LISTED])
    games = _games_on(player, [upload.puzzle_id for upload in uploads])
    return [UploadProgress(games[upload.puzzle_id] or [upload], upload) for upload in uploads]


def _games_on(player: Player | None, puzzles: Iterable[int | None]) -> dict[int | None, list[Game]]:
    games: dict[int | None, list[Game]] = defaultdict(list)
    if player:
        played = player.games.filter(puzzle__in=puzzles).select_related("solve")
        for game in played.order_by("created_at").defer("layout", "shown", "first_shown"):
            games[game.puzzle_id].append(game)
    return games


def _with_games(player: Player | None, collections: list[Collection]) -> list[CollectionProgress]:
    entries = Entry.objects.filter(collection__in=collections)
    games = _games_on(player, entries.values_list("puzzle", flat=True))
    return [
        CollectionProgress(
            each, [BoardProgress(games[entry.puzzle_id], entry) for entry in each.entries.all()]
        )
        for each in collections
    ]


@dataclass(frozen=True)
class InCollection:
    collection: Collection
    entry: Entry
    number: int
    count: int
    next_puzzle: UUID | None


def collection_of(game: Game) -> InCollection:
    published = Entry.objects.filter(collection__is_published=True).select_related("collection")
    entry = published.filter(puzzle=game.puzzle_id).first()
    if entry is None:
        raise NotInCollection
    puzzles = list(entry.collection.entries.values_list("puzzle__public_id", flat=True))
    number = puzzles.index(entry.puzzle.public_id) + 1
    next_puzzle = next(iter(puzzles[number:]), None)
    return InCollection(entry.collection, entry, number, len(puzzles), next_puzzle)
