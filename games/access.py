"""Who may see what. Whatever shows a game, its mines or a profile asks here."""

from datetime import date
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.exceptions import APIException, ErrorDetail, NotFound

from accounts.models import Player
from games.errors import DailyOpen, GameNotOver, NoSuchGame, RaceRunning
from games.models import FINISHED, RANKED_SOURCES, Game, Source, Status
from puzzles.designs.models import Design
from puzzles.models import GRACE, PRIVATE, Puzzle, closes_at, today

PROBLEMS = [DailyOpen, RaceRunning, GameNotOver]


def games_to_show() -> QuerySet[Game]:
    return Game.objects.select_related("player", "puzzle").defer(
        "puzzle__proof", "puzzle__shape", "puzzle__text"
    )


def own_games(player: Player) -> QuerySet[Game]:
    """What a player's lists hold: all their games but those that stand by."""
    return games_to_show().filter(player=player, standby=False)


def own_game(player: Player, game_id: UUID) -> Game:
    game = games_to_show().filter(player=player, pk=game_id).first()
    if game is None:
        raise NoSuchGame
    return game


def public_games(owner: Player) -> QuerySet[Game]:
    """The games that a player has played to an end, and that anyone may watch."""
    return (
        own_games(owner)
        .filter(
            Q(daily__isnull=True) | Q(daily__lt=first_open_day()),
            Q(secret_until__isnull=True) | Q(secret_until__lte=timezone.now()),
            status__in=FINISHED,
            started_at__isnull=False,
        )
        .exclude(puzzle__state__in=PRIVATE)
    )


def public_players() -> QuerySet[Player]:
    return Player.objects.filter(is_active=True, is_guest=False, is_private=False)


def may_see_profile(viewer: Player | None, owner: Player) -> bool:
    return viewer == owner or (owner.is_active and not (owner.is_guest or owner.is_private))


def first_open_day() -> date:
    """The dailies before this day have closed: today, or yesterday until its close."""
    return (timezone.now() - GRACE).date()


def is_daily_open(day: date) -> bool:
    return day >= first_open_day()


def refuse_help_at_open_daily(game: Game) -> None:
    """At any try, since hints would solve it for a first try under another name."""
    if game.daily and is_daily_open(game.daily):
        refusal = DailyOpen.of(game.daily, game.variant, game.level)
        closes = closes_at(game.daily)
        text = _("Hints come back when this daily closes, at {time} UTC on {day}.")
        refusal.detail = ErrorDetail(
            text.format(time=f"{closes:%H:%M}", day=closes.date()), DailyOpen.default_code
        )
        raise refusal


def may_see_daily(viewer: Player | None, day: date, variant: str, level: str) -> bool:
    if not is_daily_open(day):
        return True
    wins = Game.objects.at_daily(day, variant, level).filter(status=Status.WON)
    return viewer is not None and wins.filter(player=viewer).exists()


def may_see_mines(viewer: Player | None, game: Game) -> bool:
    return _why_secret(viewer, game) is None


def readable_game(viewer: Player | None, game_id: UUID) -> Game:
    """The viewer's own game, or anyone's whose mines are no secret."""
    game = games_to_show().filter(pk=game_id).first()
    if game and game.player == viewer:
        return game
    if game is None or not game.is_finished or game.is_racing:
        raise NoSuchGame
    if refusal := _why_secret(viewer, game):
        raise refusal
    return game


def watchable_game(viewer: Player | None, game_id: UUID) -> Game:
    """A game whose mines the viewer may know, as a replay, review or export shows them."""
    game = readable_game(viewer, game_id)
    if game.player == viewer and (refusal := _why_secret(viewer, game)):
        raise refusal
    return game


def _why_secret(viewer: Player | None, game: Game) -> APIException | None:
    if not game.is_finished:
        return GameNotOver()
    if game.is_racing:
        return RaceRunning()
    if game.source not in RANKED_SOURCES and game.player != viewer and _is_private(game):
        return NoSuchGame()
    if game.daily is None or may_see_daily(viewer, game.daily, game.variant, game.level):
        return None
    return None if may_judge(viewer, game) else DailyOpen.of(game.daily, game.variant, game.level)


def _is_private(game: Game) -> bool:
    return game.puzzle is not None and game.puzzle.state in PRIVATE


def may_judge(viewer: Player | None, game: Game) -> bool:
    """Staff must judge others' wins while the daily is open. The admin shows them its mines."""
    if viewer is None or viewer == game.player or game.status != Status.WON:
        return False
    return viewer.is_staff and any(
        viewer.has_perm(f"games.{verb}_game") for verb in ("view", "change")
    )


def shared_puzzle(viewer: Player | None, public_id: UUID) -> Puzzle:
    """The puzzle behind a link. Resigning shows its mines, so they must be no secret."""
    puzzles = Puzzle.objects.select_related("daily").defer("proof")
    puzzle = puzzles.filter(public_id=public_id).first()
    if puzzle is None or not _is_out(puzzle, viewer):
        raise NotFound(_("There is no such puzzle."))
    daily = getattr(puzzle, "daily", None)
    if daily and not may_see_daily(viewer, daily.date, daily.variant, daily.level):
        raise DailyOpen.of(daily.date, daily.variant, daily.level)
    return puzzle


def _is_out(puzzle: Puzzle, viewer: Player | None) -> bool:
    if daily := getattr(puzzle, "daily", None):
        return bool(daily.date <= today())
    if puzzle.state == Puzzle.State.DEALT:
        dealt_to = puzzle.games.exclude(source__in=[Source.SHARED, Source.CARRIED_ON])
        in_play = ~Q(status__in=FINISHED) & Q(secret_until=None)
        return not dealt_to.filter(in_play | Q(secret_until__gt=timezone.now())).exists()
    if puzzle.state == Puzzle.State.COLLECTED:
        return puzzle.is_published
    if puzzle.state == Puzzle.State.DESIGN:
        return Design.objects.seen_by(viewer).filter(puzzle=puzzle).exists()
    if puzzle.state == Puzzle.State.DRAFT:
        return viewer is not None and puzzle.games.filter(player=viewer).exists()
    return puzzle.state in (Puzzle.State.SHARED, Puzzle.State.IMPORTED)
