from http import HTTPStatus

from rest_framework.exceptions import APIException, NotFound


class NoSuchGame(NotFound):
    default_detail = "There is no such game."


class IllegalMove(APIException):
    status_code = HTTPStatus.BAD_REQUEST
    default_code = "illegal_move"
    default_detail = "The rules do not allow that move."


class UnreadableBoard(APIException):
    status_code = HTTPStatus.BAD_REQUEST
    default_code = "unreadable_board"
    default_detail = "That is not a board file."


class DailyOpen(APIException):
    status_code = HTTPStatus.FORBIDDEN
    default_code = "daily_open"
    default_detail = "Until this daily closes, only those who have won it may see its board."


class StaleSeq(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "stale_seq"
    default_detail = "The game has moved on. Read it again."


class GameOver(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "game_over"
    default_detail = "The game is over."


class GameNotOver(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "game_not_over"
    default_detail = "This is shown only once the game is over."


class TooManyMoves(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "too_many_moves"
    default_detail = "The game has had as many moves as a game may have."
