"""Rate limits. A view names its limit in `throttle_scope`, or one a method in `throttle_scopes`."""

import ipaddress
import math
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from config.api.counters import shared_counters
from config.rates import parse_rate

if TYPE_CHECKING:
    # DRF loads this module while it defines APIView.
    from rest_framework.views import APIView

# A new identity must not bring a new allowance for making identities or guessing passwords.
BY_ADDRESS = {"guests", "signin"}


def scope_of(view: "APIView", method: str) -> str | None:
    method = "GET" if method == "HEAD" else method
    by_method: dict[str, str] = getattr(view, "throttle_scopes", {})
    return by_method.get(method, getattr(view, "throttle_scope", None))


def seconds_to_wait(scope: str, caller: str) -> int:
    """Count one request, and return 0 if it is within the limit."""
    if not settings.THROTTLE:
        return 0
    allowance, window = parse_rate(settings.RATE_LIMITS[scope])
    count = shared_counters().hit(f"{scope}:{caller}", window)
    return max(1, math.ceil(count.seconds_left)) if count.hits > allowance else 0


def address_of(request: Request) -> str:
    """The caller's address. One IPv6 subscriber holds a whole /64, which counts as one."""
    text = BaseThrottle().get_ident(request) or ""
    # Some proxies add the client's port, which changes with every connection.
    host = re.sub(r"^\[(.*)\](:\d+)?$|^([\d.]+):\d+$", r"\1\3", text)
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)


class ScopedLimit(BaseThrottle):
    def allow_request(self, request: Request, view: "APIView") -> bool:
        scope = scope_of(view, request.method or "")
        if scope is None:
            return True
        by_player = request.user.is_authenticated and scope not in BY_ADDRESS
        caller = str(request.user.pk) if by_player else address_of(request)
        self._wait = seconds_to_wait(scope, caller)
        return not self._wait

    def wait(self) -> int:
        return self._wait


def limit_sign_ins(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Put the admin's sign-in form under the same limit as the API's."""

    @csrf_exempt  # the admin's own view checks it
    def limited(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        caller = address_of(Request(request))
        if request.method == "POST" and (wait := seconds_to_wait("signin", caller)):
            text = f"Too many sign-in attempts. Try again in {wait} seconds."
            return HttpResponse(text, "text/plain", 429, headers={"Retry-After": wait})
        return view(request, **kwargs)

    return limited
