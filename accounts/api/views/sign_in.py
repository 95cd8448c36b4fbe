"""Getting a token, and giving it up."""

from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.middleware.csrf import get_token
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import services, tasks
from accounts.api import requests
from accounts.api.authentication import COOKIE, caller, enforce_csrf, set_cookie, uses_cookie
from accounts.api.mail import queue_mail
from accounts.api.responses import CredentialsSerializer, SessionSerializer
from accounts.errors import AlreadyRegistered, MailUnavailable, WrongCredentials
from accounts.models import Player
from accounts.signals import LostRank
from accounts.tokens import issue_token
from common.api import validated
from common.lanes import Lane


class SessionView(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="get_session", responses=SessionSerializer)
    def get(self, request: Request) -> Response:
        """Who is calling, if anyone, and the CSRF token that a browser needs to use the cookie."""
        session = {
            "player": caller(request),
            "csrf_token": get_token(request._request),
            "sends_mail": bool(settings.EMAIL_HOST),
        }
        response = Response(SessionSerializer(session).data)
        if uses_cookie(request):
            set_cookie(response, str(request.auth))
        return response


class TokenGrantingView(APIView):
    permission_classes = (AllowAny,)

    def read(self, serializer: type[requests.GuestSerializer]) -> dict[str, Any]:
        fields = validated(serializer, self.request)
        self.wants_cookie = fields.pop("cookie", False)
        if self.wants_cookie:
            enforce_csrf(self.request)
        return fields

    def grant(self, player: Player, status: HTTPStatus, lost: Sequence[LostRank] = ()) -> Response:
        _, secret = issue_token(player)
        token = None if self.wants_cookie else secret
        credentials = {"token": token, "player": player, "lost_ranks": lost}
        response = Response(CredentialsSerializer(credentials).data, status)
        if self.wants_cookie:
            if uses_cookie(self.request):
                services.sign_out(str(self.request.auth))
            set_cookie(response, secret)
        return response


class GuestView(TokenGrantingView):
    throttle_scope = "guests"

    @extend_schema(
        operation_id="create_guest",
        request=requests.GuestSerializer,
        responses={201: CredentialsSerializer},
    )
    def post(self, request: Request) -> Response:
        """Start playing without signing up."""
        self.read(requests.GuestSerializer)
        return self.grant(services.create_guest(), HTTPStatus.CREATED)


class RegisterView(TokenGrantingView):
    lane = Lane.SIGN_IN
    throttle_scope = "guests"
    problems = {"POST": [AlreadyRegistered]}

    @extend_schema(
        operation_id="register",
        request=requests.RegisterSerializer,
        responses={201: CredentialsSerializer},
    )
    def post(self, request: Request) -> Response:
        """Make an account. A calling guest becomes this account, and keeps their games."""
        fields = self.read(requests.RegisterSerializer)
        player = services.register(caller(request), **fields)
        if player.email:
            with suppress(MailUnavailable):  # the account exists, and can ask for the mail again
                queue_mail(tasks.send_confirmation, player.pk, request)
        return self.grant(player, HTTPStatus.CREATED)


class LoginView(TokenGrantingView):
    lane = Lane.SIGN_IN
    throttle_scope = "signin"
    problems = {"POST": [WrongCredentials]}

    @extend_schema(
        operation_id="login", request=requests.LoginSerializer, responses=CredentialsSerializer
    )
    def post(self, request: Request) -> Response:
        """Sign in. A calling guest's games move to the account, and the guest's token ends."""
        fields = self.read(requests.LoginSerializer)
        player, lost = services.sign_in(caller(request), **fields)
        return self.grant(player, HTTPStatus.OK, lost)


class LogoutView(APIView):
    @extend_schema(operation_id="logout", request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """Revoke the token that this request carries."""
        services.sign_out(str(request.auth))
        response = Response(status=HTTPStatus.NO_CONTENT)
        if uses_cookie(request):
            response.delete_cookie(COOKIE, samesite="Lax")
        return response
