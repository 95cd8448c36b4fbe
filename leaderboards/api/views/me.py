from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import player_of
from games import access
from games.errors import GameNotOver
from leaderboards.api.responses.leaderboards import GameStandingSerializer
from leaderboards.api.responses.stats import StatsSerializer
from leaderboards.standings import standing_of
from leaderboards.stats import stats_of


class StatsView(APIView):
    throttle_scope = "replays"

    @extend_schema(operation_id="get_my_stats", responses=StatsSerializer)
    def get(self, request: Request) -> Response:
        """The caller's bests, win rates, streaks and progress."""
        return Response(StatsSerializer(stats_of(player_of(request))).data)


class GameStandingView(APIView):
    problems = {"GET": [GameNotOver]}

    @extend_schema(operation_id="get_game_standing", responses=GameStandingSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """Where one of the caller's finished games stands, and their bests at its kind of board."""
        player = player_of(request)
        game = access.own_game(player, pk)
        if not game.is_finished:
            raise GameNotOver
        return Response(GameStandingSerializer(standing_of(game, player)).data)
