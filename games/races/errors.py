from http import HTTPStatus

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import APIException, NotFound

from games.races.models import MIN_RACERS


class NoSuchRace(NotFound):
    default_detail = _("There is no such race.")


class NotHost(APIException):
    status_code = HTTPStatus.FORBIDDEN
    default_code = "not_host"
    default_detail = _("Only the host can do that.")


class RaceFull(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "race_full"
    default_detail = _("This race has no place left.")


class RaceStarted(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "race_started"
    default_detail = _("This race has started.")


class TooFewRacers(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "too_few_racers"
    default_detail = format_lazy(_("A race needs at least {count} players."), count=MIN_RACERS)


class RaceNotOver(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "race_not_over"
    default_detail = _("A rematch can be made once the race is over.")
