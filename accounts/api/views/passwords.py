from http import HTTPStatus

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import passwords, tasks
from accounts.api.authentication import IsRegistered, player_of
from accounts.api.mail import queue_mail
from accounts.api.requests import (
    ChangePasswordSerializer,
    ConfirmResetSerializer,
    ResetLinkSerializer,
    ResetSerializer,
)
from accounts.api.responses import PublicPlayerSerializer
from accounts.errors import AccountRequired, MailUnavailable
from common.api import validated
from common.lanes import Lane


class ChangePasswordView(APIView):
    lane = Lane.SIGN_IN
    permission_classes = (IsRegistered,)
    throttle_scope = "signin"
    problems = {"POST": [AccountRequired]}

    @extend_schema(
        operation_id="change_password", request=ChangePasswordSerializer, responses={204: None}
    )
    def post(self, request: Request) -> Response:
        """Change the password, end every other sign-in, and revoke the personal tokens."""
        fields = validated(ChangePasswordSerializer, request)
        passwords.change_password(player_of(request), fields["new_password"], str(request.auth))
        return Response(status=HTTPStatus.NO_CONTENT)


class ResetView(APIView):
    permission_classes = (AllowAny,)
    throttle_scope = "signin"
    problems = {"POST": [MailUnavailable]}

    @extend_schema(operation_id="request_reset", request=ResetSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Mail a reset link if an account has confirmed this address. The answer is the same."""
        email = validated(ResetSerializer, request)["email"]
        queue_mail(tasks.send_reset_links, email, request)
        return Response(status=HTTPStatus.NO_CONTENT)


class CheckResetView(APIView):
    permission_classes = (AllowAny,)
    throttle_scope = "signin"

    @extend_schema(
        operation_id="check_reset", request=ResetLinkSerializer, responses=PublicPlayerSerializer
    )
    def post(self, request: Request) -> Response:
        """Whose mailed link this is, if it still works. Checking does not use it up."""
        player = validated(ResetLinkSerializer, request)["player"]
        return Response(PublicPlayerSerializer(player).data)


class ConfirmResetView(APIView):
    lane = Lane.SIGN_IN
    permission_classes = (AllowAny,)
    throttle_scope = "signin"

    @extend_schema(
        operation_id="confirm_reset", request=ConfirmResetSerializer, responses={204: None}
    )
    def post(self, request: Request) -> Response:
        """Set a password with the `uid` and `token` of a mailed link, and revoke every token."""
        passwords.reset_password(**validated(ConfirmResetSerializer, request))
        return Response(status=HTTPStatus.NO_CONTENT)
