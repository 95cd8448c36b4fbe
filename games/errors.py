from datetime import date
from http import HTTPStatus

from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import APIException, NotFound


class NoSuchGame(NotFound):
    default_detail = _("There is no such game.")


class IllegalMove(APIException):
    status_code = HTTPStatus.BAD_REQUEST
    default_code = "illegal_move"
    default_detail = _("The rules do not allow that move.")


class UnreadableBoard(APIException):
    status_code = HTTPStatus.BAD_REQUEST
    default_code = "unreadable_board"
    default_detail = _("That is not a board file.")


class DailyOpen(APIException):
    status_code = HTTPStatus.FORBIDDEN
    default_code = "daily_open"
    default_detail = _("Until this daily closes, only those who have won it may see its board.")
    extra: dict[str, object]

    @classmethod
    def of(cls, day: date, variant: str, level: str) -> "DailyOpen":
        """Names the daily, so that a refused link can lead there."""
        error = cls()
        error.extra = {"daily": {"date": day.isoformat(), "variant": variant, "level": level}}
        return error


class RaceRunning(APIException):
    status_code = HTTPStatus.FORBIDDEN
    default_code = "race_running"
    default_detail = _("This is shown only once everyone has finished the race.")


class StaleSeq(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "stale_seq"
    default_detail = _("The game has moved on. Read it again.")


class GameOver(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "game_over"
    default_detail = _("The game is over.")


class GameNotOver(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "game_not_over"
    default_detail = _("This is shown only once the game is over.")


class TooManyMoves(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "too_many_moves"
    default_detail = _("The game has had as many moves as a game may have.")


class Paused(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "paused"
    default_detail = _("The game is paused. Resume it first.")


class Racing(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "racing"
    default_detail = _("A race has no hints and no pauses.")


class NotLost(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "not_lost"
    default_detail = _("Only a game that was lost on a mine can be carried on.")


class NoStandby(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "no_standby"
    default_detail = _(
        "No board of this kind can be spared in advance. Start the game when it is due."
    )


class NotWon(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "not_won"
    default_detail = _("Only a game that was won has a solve.")
