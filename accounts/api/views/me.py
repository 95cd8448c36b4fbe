from http import HTTPStatus

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import services
from accounts.api.authentication import IsRegistered, player_of
from accounts.api.requests import ChangeEmailSerializer, DeleteAccountSerializer, PrivacySerializer
from accounts.api.responses import PlayerSerializer
from accounts.errors import AccountRequired
from common.api import validated
from common.lanes import Lane


class MeView(APIView):
    @extend_schema(operation_id="get_me", responses=PlayerSerializer)
    def get(self, request: Request) -> Response:
        """The calling player."""
        return Response(PlayerSerializer(player_of(request)).data)


class EmailView(APIView):
    lane = Lane.SIGN_IN
    permission_classes = (IsRegistered,)
    throttle_scope = "signin"
    problems = {"POST": [AccountRequired]}

    @extend_schema(
        operation_id="change_email", request=ChangeEmailSerializer, responses=PlayerSerializer
    )
    def post(self, request: Request) -> Response:
        """Set or remove the address that password resets go to."""
        player = player_of(request)
        player.email = validated(ChangeEmailSerializer, request)["email"]
        player.save(update_fields=["email"])
        return Response(PlayerSerializer(player).data)


class PrivacyView(APIView):
    permission_classes = (IsRegistered,)
    problems = {"GET": [AccountRequired], "POST": [AccountRequired]}

    @extend_schema(operation_id="get_privacy", responses=PrivacySerializer)
    def get(self, request: Request) -> Response:
        """Whether the caller's profile is hidden."""
        return Response({"private": player_of(request).is_private})

    @extend_schema(
        operation_id="change_privacy", request=PrivacySerializer, responses=PrivacySerializer
    )
    def post(self, request: Request) -> Response:
        """Hide or show the public profile."""
        player = player_of(request)
        player.is_private = validated(PrivacySerializer, request)["private"]
        player.save(update_fields=["is_private"])
        return self.get(request)


class DeleteAccountView(APIView):
    lane = Lane.SIGN_IN
    throttle_scope = "signin"

    @extend_schema(
        operation_id="delete_account", request=DeleteAccountSerializer, responses={204: None}
    )
    def post(self, request: Request) -> Response:
        """Delete the account with its games, scores and tokens. This cannot be undone."""
        validated(DeleteAccountSerializer, request)
        services.delete_account(player_of(request))
        return Response(status=HTTPStatus.NO_CONTENT)
