"""Getting a token, and giving it up."""

from http import HTTPStatus
from typing import Any

from django.middleware.csrf import get_token
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import services
from accounts.api import serializers
from accounts.api.authentication import COOKIE, caller, enforce_csrf, set_cookie, uses_cookie
from accounts.api.serializers import CredentialsSerializer
from accounts.errors import AlreadyRegistered, WrongCredentials
from accounts.models import Player
from accounts.tokens import issue_token
from common.api.requests import validated


class SessionView(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="get_session", responses=serializers.SessionSerializer)
    def get(self, request: Request) -> Response:
        """Who is calling, if anyone, and the CSRF token that a browser needs to use the cookie."""
        session = {"player": caller(request), "csrf_token": get_token(request._request)}
        response = Response(serializers.SessionSerializer(session).data)
        if uses_cookie(request):
            set_cookie(response, str(request.auth))
        return response


class TokenGrantingView(APIView):
    permission_classes = (AllowAny,)

    def read(self, serializer: type[serializers.GuestSerializer]) -> dict[str, Any]:
        fields = validated(serializer, self.request)
        self.wants_cookie = fields.pop("cookie", False)
        if self.wants_cookie:
            enforce_csrf(self.request)
        return fields

    def grant(self, player: Player, status: HTTPStatus) -> Response:
        _, secret = issue_token(player)
        credentials = {"token": None if self.wants_cookie else secret, "player": player}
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
        request=serializers.GuestSerializer,
        responses={201: CredentialsSerializer},
    )
    def post(self, request: Request) -> Response:
        """Start playing without signing up."""
        self.read(serializers.GuestSerializer)
        return self.grant(services.create_guest(), HTTPStatus.CREATED)


class RegisterView(TokenGrantingView):
    throttle_scope = "guests"
    problems = {"POST": [AlreadyRegistered]}

    @extend_schema(
        operation_id="register",
        request=serializers.RegisterSerializer,
        responses={201: CredentialsSerializer},
    )
    def post(self, request: Request) -> Response:
        """Make an account. A calling guest becomes this account, and keeps their games."""
        fields = self.read(serializers.RegisterSerializer)
        return self.grant(services.register(caller(request), **fields), HTTPStatus.CREATED)


class LoginView(TokenGrantingView):
    throttle_scope = "signin"
    problems = {"POST": [WrongCredentials]}

    @extend_schema(
        operation_id="login", request=serializers.LoginSerializer, responses=CredentialsSerializer
    )
    def post(self, request: Request) -> Response:
        """Sign in. A calling guest's games move to the account, and the guest's token ends."""
        fields = self.read(serializers.LoginSerializer)
        return self.grant(services.sign_in(caller(request), **fields), HTTPStatus.OK)


class LogoutView(APIView):
    @extend_schema(operation_id="logout", request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """Revoke the token that this request carries."""
        services.sign_out(str(request.auth))
        response = Response(status=HTTPStatus.NO_CONTENT)
        if uses_cookie(request):
            response.delete_cookie(COOKIE, samesite="Lax")
        return response
