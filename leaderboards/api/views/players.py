from http import HTTPStatus

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import IsRegistered, caller, player_of
from accounts.errors import AccountRequired
from common.api import validated
from games import access
from games.models import Game
from leaderboards import following, profiles
from leaderboards.api.requests import ProgressQuery, SearchQuery, read_ranking
from leaderboards.api.responses.players import (
    FollowingSerializer,
    PlayerMatchesSerializer,
    PlayerProgressSerializer,
    ProfileSerializer,
    PublicGameSerializer,
)
from leaderboards.errors import CannotFollowSelf, FollowingTooMany
from leaderboards.following import is_following
from leaderboards.rankings import Period, Players


class PlayerSearchView(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(
        operation_id="search_players", parameters=[SearchQuery], responses=PlayerMatchesSerializer
    )
    def get(self, request: Request) -> Response:
        """Players with a public profile whose name holds the text, in any case."""
        matches = profiles.search(validated(SearchQuery, request)["search"])
        return Response(PlayerMatchesSerializer({"results": matches}).data)


class ProfileView(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="get_player", responses=ProfileSerializer)
    def get(self, request: Request, username: str) -> Response:
        """A player's bests, ranks and streak.

        A win at a daily is among the bests once that has closed. The streak counts its day at once.
        """
        player = profiles.profile_owner(caller(request), username)
        following = is_following(caller(request), player)
        profile = {**vars(profiles.profile_of(player)), "following": following}
        return Response(ProfileSerializer(profile).data)


class PlayerProgressView(APIView):
    permission_classes = (AllowAny,)
    problems = {"GET": [NotFound]}

    @extend_schema(
        operation_id="get_player_progress",
        parameters=[ProgressQuery],
        responses=PlayerProgressSerializer,
    )
    def get(self, request: Request, username: str) -> Response:
        """A player's best at one kind of board, day by day, week by week or month by month."""
        player = profiles.profile_owner(caller(request), username)
        query = validated(ProgressQuery, request)
        query["players"] = Players.of(player.is_bot)
        ranking = read_ranking(query["variant"], query["level"], query)
        scores = profiles.progress_of(player, ranking, Period(query["period"]))
        return Response(PlayerProgressSerializer({"results": scores}).data)


class PlayerGamesView(GenericAPIView[Game]):
    permission_classes = (AllowAny,)
    queryset = Game.objects.none()

    @extend_schema(operation_id="list_player_games", responses=PublicGameSerializer(many=True))
    def get(self, request: Request, username: str) -> Response:
        """A player's finished games that anyone may watch, newest first."""
        games = access.public_games(profiles.profile_owner(caller(request), username))
        page = self.paginate_queryset(games.select_related(None).defer("layout", "shown"))
        return self.get_paginated_response(PublicGameSerializer(page, many=True).data)


class FollowingView(APIView):
    @extend_schema(operation_id="list_following", responses=FollowingSerializer)
    def get(self, request: Request) -> Response:
        """The players whom the caller follows."""
        followed = following.followed_by(player_of(request))
        return Response(FollowingSerializer({"results": followed}).data)


class FollowView(APIView):
    permission_classes = (IsRegistered,)
    problems = {
        "PUT": [AccountRequired, CannotFollowSelf, FollowingTooMany],
        "DELETE": [AccountRequired],
    }

    @extend_schema(operation_id="follow_player", request=None, responses={204: None})
    def put(self, request: Request, username: str) -> Response:
        """Follow a player with a public profile. They are not told."""
        following.follow(player_of(request), username)
        return Response(status=HTTPStatus.NO_CONTENT)

    @extend_schema(operation_id="unfollow_player", responses={204: None})
    def delete(self, request: Request, username: str) -> Response:
        """Stop following a player, if the caller does."""
        following.unfollow(player_of(request), username)
        return Response(status=HTTPStatus.NO_CONTENT)
