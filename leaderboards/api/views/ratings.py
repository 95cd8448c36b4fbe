from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller, player_of
from common.api import validated
from leaderboards import profiles, ratings
from leaderboards.api.requests import PLAYER_GROUPS
from leaderboards.api.responses.ratings import (
    RaceLeaderboardSerializer,
    RatingsSerializer,
    present_ratings,
    present_row,
)
from leaderboards.rankings import Players


class MyRatingsView(APIView):
    @extend_schema(operation_id="get_my_ratings", responses=RatingsSerializer)
    def get(self, request: Request) -> Response:
        """The caller's ratings. Each appears with its first result."""
        return Response(present_ratings(player_of(request)))


class PlayerRatingsView(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="get_player_ratings", responses=RatingsSerializer)
    def get(self, request: Request, username: str) -> Response:
        """A player's ratings. Each appears with its first result."""
        return Response(present_ratings(profiles.profile_owner(caller(request), username)))


class RaceLeaderboardQuery(serializers.Serializer[Any]):
    players = serializers.ChoiceField(PLAYER_GROUPS, default=Players.HUMANS.value)


class RaceLeaderboardView(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(
        operation_id="get_race_leaderboard",
        parameters=[RaceLeaderboardQuery],
        responses=RaceLeaderboardSerializer,
    )
    def get(self, request: Request) -> Response:
        """The hundred highest race ratings, the provisional ones last."""
        bots = validated(RaceLeaderboardQuery, request)["players"] == Players.BOTS.value
        rows, own = ratings.race_leaderboard(bots, caller(request))
        return Response({"results": list(map(present_row, rows)), "me": own and present_row(own)})
