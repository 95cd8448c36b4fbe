"""Who may see what. Every route that shows a game or its mines asks here."""

from datetime import date
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from rest_framework.exceptions import NotFound

from accounts.models import Player
from games.errors import DailyOpen, GameNotOver, NoSuchGame
from games.models import FINISHED, Game, Status, Unranked
from puzzles.models import Puzzle, closes_at

PROBLEMS = [DailyOpen, GameNotOver]


def games_to_show() -> QuerySet[Game]:
    return Game.objects.select_related("player", "puzzle").defer("puzzle__proof")


def may_see_daily(viewer: Player | None, day: date, variant: str, level: str) -> bool:
    if timezone.now() >= closes_at(day):
        return True
    wins = Game.objects.filter(daily=day, variant=variant, level=level, status=Status.WON)
    return viewer is not None and wins.filter(player=viewer).exists()


def may_see_mines(viewer: Player | None, game: Game) -> bool:
    if not game.is_finished:
        return False
    return game.daily is None or may_see_daily(viewer, game.daily, game.variant, game.level)


def readable_game(viewer: Player | None, game_id: UUID) -> Game:
    """The viewer's own game, or anyone's whose mines are no secret."""
    game = games_to_show().filter(pk=game_id).first()
    if game and game.player == viewer:
        return game
    if game is None or not game.is_finished:
        raise NoSuchGame
    if not may_see_mines(viewer, game):
        raise DailyOpen
    return game


def watchable_game(viewer: Player | None, game_id: UUID) -> Game:
    """A game whose mines the viewer may know, as a replay, review or export shows them."""
    game = readable_game(viewer, game_id)
    if not game.is_finished:
        raise GameNotOver
    if not may_see_mines(viewer, game):
        raise DailyOpen
    return game


def shared_puzzle(viewer: Player, public_id: UUID) -> Puzzle:
    """The puzzle behind a link. Resigning shows its mines, so they must be no secret."""
    puzzle = Puzzle.objects.select_related("daily").filter(public_id=public_id).first()
    if puzzle is None or not _is_out(puzzle):
        raise NotFound("There is no such puzzle.")
    daily = getattr(puzzle, "daily", None)
    if daily and not may_see_daily(viewer, daily.date, daily.variant, daily.level):
        raise DailyOpen
    return puzzle


def _is_out(puzzle: Puzzle) -> bool:
    if daily := getattr(puzzle, "daily", None):
        return bool(daily.date <= timezone.now().date())
    if puzzle.state == Puzzle.State.DEALT:
        dealt_to = puzzle.games.exclude(unranked_reason=Unranked.SHARED)
        return not dealt_to.exclude(status__in=FINISHED).exists()
    return puzzle.state == Puzzle.State.SHARED
