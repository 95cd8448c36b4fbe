"""Starting, finding and reading games."""

from http import HTTPStatus
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.exceptions import NotFound, UnsupportedMediaType
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller, player_of
from common.api.caching import ETAG_PARAMETERS, NOT_MODIFIED, with_etag
from common.api.requests import validated
from games import access, starting
from games.api.requests.filters import GameFilter
from games.api.requests.new_games import NewGameSerializer, start_game
from games.api.responses.presenting import present_game
from games.api.responses.schemas import GameSerializer
from games.errors import DailyOpen, UnreadableBoard
from games.models import Game
from puzzles.engine.board import InvalidBoard
from puzzles.engine.notation import read_board
from puzzles.errors import PoolEmpty


class GameListView(GenericAPIView[Game]):
    queryset = access.games_to_show()
    filterset_class = GameFilter
    throttle_scopes = {"POST": "games"}
    problems = {"POST": [DailyOpen, NotFound, PoolEmpty]}

    @extend_schema(operation_id="list_games", responses=GameSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The caller's games, newest first."""
        player = player_of(request)
        games = self.filter_queryset(self.get_queryset().filter(player=player))
        page = self.paginate_queryset(games) or []
        return self.get_paginated_response([present_game(game, player) for game in page])

    @extend_schema(
        operation_id="create_game",
        request=NewGameSerializer,
        responses={
            201: OpenApiResponse(GameSerializer, "A new game."),
            200: OpenApiResponse(GameSerializer, "The caller's unfinished game of that daily."),
        },
    )
    def post(self, request: Request) -> Response:
        """Start a game."""
        player = player_of(request)
        game, is_new = start_game(player, validated(NewGameSerializer, request))
        return Response(present_game(game, player), HTTPStatus.CREATED if is_new else HTTPStatus.OK)


class UploadView(APIView):
    throttle_scope = "games"
    problems = {"POST": [UnreadableBoard]}

    @extend_schema(
        operation_id="upload_board",
        request={"application/octet-stream": OpenApiTypes.BINARY},
        responses={201: GameSerializer},
    )
    def post(self, request: Request) -> Response:
        """Play a board file, MBF or a text grid, as unranked classic. The body is the file."""
        if request.content_type.startswith("multipart/"):
            raise UnsupportedMediaType("", "Send the file itself as the body, not a form.")
        try:
            board = read_board(request._request.body)
        except InvalidBoard as error:
            raise UnreadableBoard(str(error)) from None
        player = player_of(request)
        game = starting.start_own_layout(player, board)
        return Response(present_game(game, player), HTTPStatus.CREATED)


class GameView(APIView):
    permission_classes = (AllowAny,)
    problems = {"GET": [DailyOpen]}

    @extend_schema(
        operation_id="get_game",
        parameters=ETAG_PARAMETERS,
        responses={200: GameSerializer, 304: NOT_MODIFIED},
    )
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """One of the caller's games, or anyone's finished game."""
        game = access.readable_game(caller(request), pk)
        response = Response(present_game(game, caller(request)))
        return with_etag(request, response) if game.is_finished else response
