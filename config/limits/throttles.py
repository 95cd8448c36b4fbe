"""Rate limits. A view names its limit in `throttle_scope`, or one a method in `throttle_scopes`."""

import asyncio
import math
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, parse_cookie
from django.views.decorators.csrf import csrf_exempt
from rest_framework.exceptions import Throttled
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from accounts.api.authentication import COOKIE
from common.addresses import address_of
from common.lanes import COUNTED
from config.limits.counters import shared_counters
from config.limits.leases import Leases, WorkCounter
from config.limits.rates import parse_rate

if TYPE_CHECKING:
    # DRF loads this module while it defines APIView.
    from rest_framework.views import APIView

Environ = dict[str, Any]

DEFAULT_SCOPE = "other"
# A new identity must not bring a new allowance for making identities or guessing passwords.
BY_ADDRESS = {"guests", "signin"}
# In the environ: the lane that works on this request.
LANE = "surefoot.lane"

_leases_on = cache(Leases)
_work_on = cache(WorkCounter)
# One thread: several would sleep on each other's lock. It starts at first use, after the fork.
_counting = ThreadPoolExecutor(1)


def scope_of(view: "APIView", method: str) -> str:
    method = "GET" if method == "HEAD" else method
    by_method: dict[str, str] = getattr(view, "throttle_scopes", {})
    return by_method.get(method) or getattr(view, "throttle_scope", None) or DEFAULT_SCOPE


def seconds_to_wait(environ: Environ, scope: str, caller: str) -> int:
    """Count the request, unless that is done, and return 0 if it is within the limits."""
    if not settings.THROTTLE:
        return 0
    wait = None
    if not environ.get(COUNTED):
        environ[COUNTED] = caller
        rate = parse_rate(settings.RATE_LIMITS[scope])
        wait = _leases_on(shared_counters()).take(f"{scope}:{caller}", *rate)
    if wait is None and LANE in environ:
        wait = _work_on(shared_counters()).wait(_work_key(environ))
    return 0 if wait is None else max(1, math.ceil(wait))


async def count_message(scope: str, caller: str) -> None:
    """Count a socket's message like a request. The shared counters may block, so in a thread."""
    if not settings.THROTTLE:
        return
    leases, key = _leases_on(shared_counters()), f"{scope}:{caller}"
    if not leases.take_held(key):
        loop = asyncio.get_running_loop()
        if wait := await loop.run_in_executor(_counting, seconds_to_wait, {}, scope, caller):
            raise Throttled(wait)
    elif not leases.holds(key):  # now, so that the next message does not wait for it
        _counting.submit(leases.renew, key, *parse_rate(settings.RATE_LIMITS[scope]))


@contextmanager
def charging_for_work(environ: Environ, lane: str) -> Iterator[None]:
    """Take the processor time of the block from the caller's allowance in that lane."""
    environ[LANE] = lane
    began = time.thread_time()
    try:
        yield
    finally:
        if environ.get(COUNTED):
            milliseconds = 1000 * (time.thread_time() - began)
            rate = parse_rate(settings.RATE_LIMITS["work"])
            _work_on(shared_counters()).add(_work_key(environ), milliseconds, *rate)


def _work_key(environ: Environ) -> str:
    return f"work:{environ[LANE]}:{environ[COUNTED]}"


def claimed_caller(environ: Environ) -> str:
    """Tells callers apart before their tokens have been checked."""
    token = environ.get("HTTP_AUTHORIZATION")
    return token or parse_cookie(environ.get("HTTP_COOKIE", "")).get(COOKIE) or address_of(environ)


class ScopedLimit(BaseThrottle):
    def allow_request(self, request: Request, view: "APIView") -> bool:
        plain = request._request
        scope = scope_of(view, plain.method or "")
        if request.user.is_authenticated:
            request.user.address = address_of(plain.META)  # for the storage allowance
        by_player = request.user.is_authenticated and scope not in BY_ADDRESS
        caller = str(request.user.pk) if by_player else address_of(plain.META)
        self._wait = seconds_to_wait(plain.META, scope, caller)
        return not self._wait

    def wait(self) -> int:
        return self._wait


def refuse_page(request: HttpRequest, scope: str) -> HttpResponse | None:
    """The limit for what is not the API: pages, files and the admin."""
    if wait := seconds_to_wait(request.META, scope, address_of(request.META)):
        text = f"Too many requests. Try again in {wait} seconds."
        return HttpResponse(text, "text/plain", 429, headers={"Retry-After": wait})
    return None


def limit_sign_ins(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Put the admin's sign-in form under the same limit as the API's."""

    @csrf_exempt  # the admin's own view checks it
    def limited(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if request.method == "POST":
            request.META.pop(COUNTED, None)  # as a page
            return refuse_page(request, "signin") or view(request, **kwargs)
        return view(request, **kwargs)

    return limited
