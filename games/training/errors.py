from http import HTTPStatus

from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import APIException, NotFound

from puzzles.pool.waiting import PoolEmpty


class NoSuchDrill(NotFound):
    default_detail = _("There is no such drill.")


class NoDrillReady(PoolEmpty):
    default_detail = _("No drill of this kind is ready. More are being made: ask again soon.")
    wait = 1


class NoMistakeDue(PoolEmpty):
    default_detail = _("None of your mistakes is due. Finished games take a moment to be studied.")


class RushOver(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "rush_over"
    default_detail = _("That rush is over.")
