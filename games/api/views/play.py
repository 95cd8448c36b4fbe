from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import player_of
from games import play
from games.api.requests.batches import BatchSerializer, read_batch
from games.api.responses.presenting import present_game
from games.api.responses.schemas import GameSerializer
from games.errors import GameOver, IllegalMove, StaleSeq, TooManyMoves


class MovesView(APIView):
    throttle_scope = "moves"
    problems = {"POST": [IllegalMove, StaleSeq, GameOver, TooManyMoves]}

    @extend_schema(operation_id="make_moves", request=BatchSerializer, responses=GameSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Make a batch of moves, in order, whole or not at all.

        Moves after the one that ends the game are dropped. If an answer is lost, send the same
        batch again: it is applied only once.
        """
        player = player_of(request)
        game = play.make_moves(player, pk, *read_batch(request.data))
        return Response(present_game(game, player))


class ResignView(APIView):
    throttle_scope = "moves"
    problems = {"POST": [GameOver]}

    @extend_schema(operation_id="resign_game", request=None, responses=GameSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Give up. It is safe to send twice."""
        player = player_of(request)
        return Response(present_game(play.resign(player, pk), player))
