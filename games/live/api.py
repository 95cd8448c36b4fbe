"""The handshake of `live/`. As a view, it meets the checks and limits that any request does."""

from http import HTTPStatus
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import APIException
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.api.authentication import COOKIE
from common.lanes import Lane

# In the environ. A front puts its commit queue there, and takes a handshake from there.
COMMITS = "surefoot.commits"
HANDSHAKE = "surefoot.handshake"


class Handshake(NamedTuple):
    request: HttpRequest
    cookie: str  # the token in the site's cookie, if the site itself is asking


class UpgradeRequired(APIException):
    status_code = HTTPStatus.UPGRADE_REQUIRED
    default_code = "upgrade_required"
    default_detail = _(
        "This is a WebSocket, which needs `serve` and a proxy that passes on Upgrade."
    )


@extend_schema(exclude=True)
class LiveView(APIView):
    lane = Lane.QUICK
    authentication_classes = ()
    permission_classes = (AllowAny,)

    def get(self, request: Request) -> HttpResponse:
        if not (COMMITS in request.META and "Sec-WebSocket-Key" in request.headers):
            raise UpgradeRequired
        # Any page can open a socket to any host, and the browser may send the cookie along.
        own = [f"{request.scheme}://{request.get_host()}", *settings.CSRF_TRUSTED_ORIGINS]
        cookie = request.COOKIES.get(COOKIE, "") if request.headers.get("Origin") in own else ""
        request.META[HANDSHAKE] = Handshake(request._request, cookie)
        return HttpResponse(status=HTTPStatus.SWITCHING_PROTOCOLS)


urlpatterns = [path("live/", LiveView.as_view())]
