"""Starting, finding and reading games."""

from contextlib import suppress
from functools import partial
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller, player_of
from common.api import ETAG_PARAMETERS, NOT_MODIFIED, validated, with_etag
from common.lanes import Lane, decline
from games import access
from games.api.requests.batches import AheadQuery
from games.api.requests.headers import IDEMPOTENCY_KEY
from games.api.requests.history import GameFilter
from games.api.requests.new_games import NewGameSerializer, read_level, start_game
from games.api.responses.games import GameSerializer, present_game
from games.api.responses.shapes import GameShapeSerializer, present_shape
from games.api.views.starting import start_once
from games.api.views.watching import PublicGameView
from games.errors import DailyOpen, NoStandby
from games.live.api import COMMITS
from games.models import Game
from puzzles.custom_sizes import TooDense
from puzzles.pool.shelves import NotAtHand
from puzzles.pool.waiting import PoolEmpty


class GameListView(GenericAPIView[Game]):
    queryset = Game.objects.none()
    filterset_class = GameFilter
    lanes = {"POST": Lane.QUICK_WRITE}
    throttle_scopes = {"POST": "games"}
    problems = {"POST": [DailyOpen, NotFound, NoStandby, PoolEmpty, TooDense]}

    @extend_schema(operation_id="list_games", responses=GameSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The caller's games, newest first."""
        player = player_of(request)
        page = self.paginate_queryset(self.filter_queryset(access.own_games(player))) or []
        return self.get_paginated_response([present_game(game, player) for game in page])

    @extend_schema(
        operation_id="create_game",
        parameters=[IDEMPOTENCY_KEY],
        request=NewGameSerializer,
        responses={
            201: OpenApiResponse(GameSerializer, "A new game."),
            200: OpenApiResponse(
                GameSerializer,
                "The caller's unfinished game of that daily, their standby game of that kind, "
                "or the game that this Idempotency-Key already started.",
            ),
        },
    )
    def post(self, request: Request) -> HttpResponse:
        """Start a game."""
        if COMMITS not in request.META:
            return start_once(request, partial(start_game, validated(NewGameSerializer, request)))
        # A front starts only a level whose board is at hand, which is most games.
        if fields := read_level(request.data):
            with suppress(NotAtHand):
                return start_once(request, partial(start_game, fields, at_once=True))
        return decline(request.META)


class GameView(PublicGameView):
    lane = Lane.QUICK
    problems = {"GET": [DailyOpen]}

    @extend_schema(
        operation_id="get_game",
        parameters=[AheadQuery, *ETAG_PARAMETERS],
        responses={200: GameSerializer, 304: NOT_MODIFIED},
    )
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """One of the caller's games, or anyone's finished game."""
        ahead = validated(AheadQuery, request).get("ahead", False)
        game = access.readable_game(caller(request), pk)
        response = Response(present_game(game, caller(request), ahead))
        return with_etag(request, response) if game.is_finished else response


class ShapeView(PublicGameView):
    lane = Lane.QUICK
    throttle_scope = "games"
    problems = {"GET": [DailyOpen]}

    @extend_schema(
        operation_id="get_shape",
        parameters=ETAG_PARAMETERS,
        responses={200: GameShapeSerializer, 304: NOT_MODIFIED},
    )
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """The cells and groups of a game that the caller can read. It never changes."""
        game = access.readable_game(caller(request), pk)
        return with_etag(request, Response(present_shape(game)))
