"""Desktop replays, over HTTP."""

from http import HTTPStatus

from django.http import HttpResponse
from django.urls import path
from django.utils.translation import gettext_lazy as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.allowance import StorageFull
from accounts.api.authentication import player_of
from common.api import file_in, json_response
from common.lanes import Lane
from games.api.responses.games import GameSerializer, present_game
from games.imports.importing import import_replay
from puzzles.engine.notation.replays import UnreadableReplay
from puzzles.translating import translate


class ReplayRefused(APIException):
    status_code = HTTPStatus.BAD_REQUEST
    default_code = "unreadable_replay"
    default_detail = _("That is not a replay that can be read.")


class ImportView(APIView):
    lane = Lane.HEAVY
    throttle_scope = "replays"
    problems = {"POST": [ReplayRefused, StorageFull]}

    @extend_schema(
        operation_id="import_replay",
        tags=["training"],
        request={"application/octet-stream": OpenApiTypes.BINARY},
        responses={
            201: OpenApiResponse(GameSerializer, "A new game."),
            200: OpenApiResponse(GameSerializer, "The game that this replay has already made."),
        },
    )
    def post(self, request: Request) -> HttpResponse:
        """Keep a desktop replay as a finished, private, unranked game. The body is the file.

        It may be AVF, RMV, EVF, RAWVF, or the MVF of Minesweeper Clone 0.97.
        """
        player = player_of(request)
        try:
            game, is_new = import_replay(player, file_in(request))
        except UnreadableReplay as error:
            raise ReplayRefused(translate(error)) from None
        status = HTTPStatus.CREATED if is_new else HTTPStatus.OK
        return json_response(present_game(game, player), status)


urlpatterns = [path("replays/", ImportView.as_view())]
