"""One kind of token, carried in a header by clients and in a cookie by the website.

After either, `request.auth` is the token's secret.
"""

from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.csrf import CsrfViewMiddleware
from django.utils.translation import gettext
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import SAFE_METHODS, IsAuthenticated
from rest_framework.request import Request

from accounts.errors import REVOKED, AccountRequired, CsrfFailed, ReadOnlyToken
from accounts.models import Player
from accounts.tokens import SIGN_IN_AGE, find_player

if TYPE_CHECKING:
    # DRF loads this module while it defines APIView.
    from rest_framework.views import APIView

COOKIE = "surefoot_token"


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, str] | None:
        scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        secret = secret.strip()
        if player := find_player(secret, request.method not in SAFE_METHODS):
            return player, secret
        raise AuthenticationFailed(REVOKED)

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class CookieAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, str] | None:
        secret = request.COOKIES.get(COOKIE, "")
        # A script cannot remove a stale HttpOnly cookie, so it must not block signing in.
        if player := find_player(secret, request.method not in SAFE_METHODS):
            enforce_csrf(request)
            return player, secret
        return None


class _CsrfCheck(CsrfViewMiddleware):
    def _reject(self, request: object, reason: str) -> None:
        raise CsrfFailed(f"{CsrfFailed.default_detail} {reason}")


def enforce_csrf(request: Request) -> None:
    _CsrfCheck(HttpResponse).process_view(request._request, HttpResponse, (), {})


def uses_cookie(request: Request) -> bool:
    return isinstance(request.successful_authenticator, CookieAuthentication)


def set_cookie(response: HttpResponseBase, secret: str) -> None:
    response.set_cookie(
        COOKIE,
        secret,
        max_age=SIGN_IN_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def caller(request: Request) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def player_of(request: Request) -> Player:
    """The caller of a view that requires one."""
    assert isinstance(request.user, Player)
    return request.user


class IsRegistered(IsAuthenticated):
    def has_permission(self, request: Request, view: "APIView") -> bool:
        if not super().has_permission(request, view):
            return False
        if player_of(request).is_guest:
            raise AccountRequired
        return True


class HasFullToken(IsAuthenticated):
    """For what a read-only token may not even read."""

    def has_permission(self, request: Request, view: "APIView") -> bool:
        if not super().has_permission(request, view):
            return False
        if player_of(request).reads_only:
            raise ReadOnlyToken(gettext("A read-only token cannot read this."))
        return True


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: object) -> dict[str, Any]:
        return {"type": "http", "scheme": "bearer"}


class CookieScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = CookieAuthentication
    name = "cookie"

    def get_security_definition(self, auto_schema: object) -> dict[str, Any]:
        return {
            "type": "apiKey",
            "in": "cookie",
            "name": COOKIE,
            "description": "For the website. Unsafe methods also need the X-CSRFToken header.",
        }
