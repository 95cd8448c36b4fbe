from http import HTTPStatus

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import emails, services, tasks
from accounts.api.authentication import IsRegistered, player_of
from accounts.api.mail import queue_mail
from accounts.api.requests import (
    ChangeEmailSerializer,
    ConfirmEmailSerializer,
    DeleteAccountSerializer,
    PrivacySerializer,
)
from accounts.api.responses import PlayerSerializer
from accounts.errors import AccountRequired, EmailTaken, MailUnavailable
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
    problems = {"POST": [AccountRequired, MailUnavailable]}

    @extend_schema(
        operation_id="change_email", request=ChangeEmailSerializer, responses=PlayerSerializer
    )
    def post(self, request: Request) -> Response:
        """Set or remove the address for password resets. Until it is confirmed, each call mails a
        link to it.
        """
        player = player_of(request)
        emails.set_email(player, validated(ChangeEmailSerializer, request)["email"])
        if not player.email_confirmed:
            queue_mail(tasks.send_confirmation, player.pk, request)
        return Response(PlayerSerializer(player).data)


class ConfirmEmailView(APIView):
    permission_classes = (IsRegistered,)
    throttle_scope = "signin"
    problems = {"POST": [AccountRequired, EmailTaken]}

    @extend_schema(
        operation_id="confirm_email", request=ConfirmEmailSerializer, responses=PlayerSerializer
    )
    def post(self, request: Request) -> Response:
        """Confirm the caller's address. It is safe to send twice."""
        token = validated(ConfirmEmailSerializer, request)["token"]
        return Response(PlayerSerializer(emails.confirm(player_of(request), token)).data)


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
