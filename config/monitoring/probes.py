"""What machines ask of a web process.

Load balancers and scrapers call by IP address over plain HTTP, so these are answered before the
check of the host and the redirect to HTTPS.
"""

from http import HTTPStatus

from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse

from common.lanes import Lane
from config.api.middleware import Handler
from config.monitoring.metrics import metrics
from puzzles.pool import shelves

# In the environ, under `serve`.
STOPPED_LANES = "surefoot.stopped_lanes"


def alive(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok\n", "text/plain")


def ready(request: HttpRequest) -> HttpResponse:
    try:
        if stopped := request.META.get(STOPPED_LANES):
            reason = f"No process is running for these lanes: {', '.join(stopped)}.\n"
        elif shelves.is_ready():
            return HttpResponse("ok\n", "text/plain")
        else:
            reason = "The first boards are still being made.\n"
    except (DatabaseError, InterfaceError):
        reason = "The database cannot be reached.\n"
    status = HTTPStatus.SERVICE_UNAVAILABLE
    return HttpResponse(reason, "text/plain", status, headers={"Retry-After": 1})


PROBES: dict[str, Handler] = {"/healthz": alive, "/readyz": ready, "/metrics": metrics}
PROBE_LANES = {"/healthz": Lane.QUICK, "/readyz": Lane.QUICK, "/metrics": Lane.ORDINARY}


def answer_probes(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        probe = PROBES.get(request.path_info)
        if probe is None:
            return get_response(request)
        response = probe(request)
        response["Cache-Control"] = "no-store"
        # "Not yet" is an answer. Django would log each one as an error.
        response._has_been_logged = True  # type: ignore[attr-defined]
        return response

    return middleware
