from http import HTTPStatus

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import player_of
from accounts.api.permissions import IsRegistered
from accounts.errors import AccountRequired
from leaderboards import following
from leaderboards.api.responses.players import FollowingSerializer
from leaderboards.errors import CannotFollowSelf, FollowingTooMany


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
