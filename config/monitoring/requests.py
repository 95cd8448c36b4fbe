"""Timing and logging each request, by its route and never by its address."""

import logging
import time
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from prometheus_client import Histogram

from common.lanes import ARRIVED, DECLINED
from config.api.middleware import Handler

logger = logging.getLogger(__name__)

SLOW_SECONDS = 2
# Any other would let a client make up label values without end.
METHODS = {"DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT"}

DURATIONS = Histogram(
    "surefoot_request_duration_seconds",
    "Time from a request's arrival to its answer, with any wait for its turn.",
    ["method", "route", "status"],
    buckets=[0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
)
_durations_of = cache(DURATIONS.labels)


def observe_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        arrived = request.META.get(ARRIVED) or time.time()
        response = get_response(request)
        method = request.method if request.method in METHODS else "other"
        if DECLINED not in request.META:
            observe(method, _route(request), response.status_code, arrived)
        return response

    return middleware


def observe(method: str, route: str, status: int, arrived: float) -> None:
    seconds = max(0, time.time() - arrived)
    if settings.METRICS_TOKEN:
        _durations_of(method, route, status).observe(seconds)
    level = logging.WARNING if seconds > SLOW_SECONDS else logging.INFO
    if logger.isEnabledFor(level):
        ms = round(1000 * seconds, 1)
        fields = {"method": method, "route": route, "status": status, "ms": ms}
        logger.log(level, "%s %s %s in %s ms", *fields.values(), extra={"fields": fields})


def _route(request: HttpRequest) -> str:
    match = request.resolver_match
    if match is None:
        return "unrouted"  # a static file, or refused before routing
    if match.route.startswith("api/"):
        return f"/{match.route}"
    return match.namespace or match.url_name or "other"
