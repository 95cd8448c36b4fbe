"""Refuses to analyse a game in which help is not allowed.

It looks only at what those games show, so a refusal tells nothing of a hidden cell.
"""

from http import HTTPStatus

from django.db.models import Q
from django.db.models.functions import Length
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import APIException

from accounts.models import Player
from games.access import first_open_day, is_daily_open
from games.errors import DailyOpen
from games.models import FINISHED, Game
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.view import View
from puzzles.engine.training.likeness import is_position_of
from puzzles.models import Daily, today


class GameInPlay(APIException):
    status_code = HTTPStatus.FORBIDDEN
    default_code = "game_in_play"
    default_detail = _("That is a ranked game or race of yours. Finish it or give it up first.")


def _daily_open() -> DailyOpen:
    return DailyOpen(
        _("That is a daily which is still open. It can be analysed once it has closed.")
    )


def check_board_of(game: Game) -> None:
    """For a game that the caller may watch. A daily's winner may, before its close."""
    if game.daily and is_daily_open(game.daily):
        raise _daily_open()


def check_position(caller: Player | None, view: View) -> None:
    rows, cols = view.geometry.rows, view.geometry.cols
    sizes = {len(view.text), cols * (rows + 1) - 1}  # as it is, and turned
    dailies = Daily.objects.filter(date__range=(first_open_day(), today()))
    fitting = dailies.alias(size=Length("puzzle__layout")).filter(size__in=sizes)
    for daily in fitting.select_related("puzzle").defer("puzzle__proof"):
        play = Play(daily.puzzle.rules, daily.puzzle.board)
        # Anyone who starts it is shown this much.
        if play.board.start:
            play.apply(Move(Action.REVEAL, play.board.start))
        if is_position_of(view, play.view()):
            raise _daily_open()
    if caller is None:
        return
    at_stake = Q(unranked_reason="", daily=None) | Q(secret_until__gt=timezone.now())
    games = caller.games.filter(Q(daily__gte=first_open_day()) | at_stake & ~Q(status__in=FINISHED))
    fitting_games = games.alias(size=Length("shown")).filter(size__in=sizes)
    for game in fitting_games:
        if is_position_of(view, game.position().view()):
            raise _daily_open() if game.daily else GameInPlay
