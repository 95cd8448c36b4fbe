"""Starting a game from something that exists: a file or a loss."""

from collections.abc import Callable
from http import HTTPStatus
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.api.authentication import player_of
from accounts.models import Player
from common.addresses import address_of
from common.api import file_in, json_response
from common.lanes import Lane
from games import access, starting
from games.api.requests.headers import IDEMPOTENCY_KEY, idempotency_key
from games.api.responses.games import GameSerializer, present_game
from games.errors import NotLost, UnreadableBoard
from games.fairplay.addresses import note_try
from games.models import Game
from puzzles.engine.rules.board import InvalidBoard
from puzzles.translating import translate

STARTED = {
    201: OpenApiResponse(GameSerializer, "A new game."),
    200: OpenApiResponse(GameSerializer, "The game that this Idempotency-Key already started."),
}


def start_once(request: Request, start: Callable[[Player, str], tuple[Game, bool]]) -> HttpResponse:
    """Answer with the game that the request's key stands for, or else with what `start` gives."""
    player, key = player_of(request), idempotency_key(request)
    earlier = starting.game_for_key(player, key)
    game, is_new = (earlier, False) if earlier else start(player, key)
    if is_new:
        note_try(game, address_of(request.META))
    return json_response(
        present_game(game, player), HTTPStatus.CREATED if is_new else HTTPStatus.OK
    )


class UploadView(APIView):
    lane = Lane.HEAVY
    throttle_scope = "games"
    problems = {"POST": [UnreadableBoard]}

    @extend_schema(
        operation_id="upload_board",
        parameters=[IDEMPOTENCY_KEY],
        request={"application/octet-stream": OpenApiTypes.BINARY},
        responses={201: OpenApiResponse(GameSerializer, "A new game, or this Idempotency-Key's.")},
    )
    def post(self, request: Request) -> HttpResponse:
        """Play a board file, unranked. The body is the file.

        A .puz level is played as Tessera, a text grid with clues as Tentaizu, and any other as
        classic.
        """
        file = file_in(request)
        try:
            response = start_once(
                request, lambda player, key: (starting.start_from_file(player, file, key), True)
            )
        except InvalidBoard as error:
            raise UnreadableBoard(translate(error)) from None
        # For a retry too, since released clients know no other success here.
        response.status_code = HTTPStatus.CREATED
        return response


class CarryOnView(APIView):
    lane = Lane.HEAVY
    throttle_scope = "replays"
    problems = {"POST": [*access.PROBLEMS, NotLost]}

    @extend_schema(
        operation_id="carry_on", parameters=[IDEMPOTENCY_KEY], request=None, responses=STARTED
    )
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Start an unranked game from the position before a game's losing move."""
        return start_once(request, lambda player, key: (starting.carry_on(player, pk, key), True))
