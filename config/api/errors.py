"""Every error under /api/ leaves through here as an RFC 9457 problem document."""

import logging
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from django.core.exceptions import DisallowedHost
from django.db import IntegrityError
from django.db.models import ProtectedError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views import defaults
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions

from common.addresses import address_of
from common.api import ServerError
from common.rows import OUTAGES
from config.limits.throttles import DEFAULT_SCOPE, seconds_to_wait
from config.monitoring.full_disk import is_full_disk
from puzzles.pool.waiting import PoolEmpty

logger = logging.getLogger(__name__)

PROBLEM_JSON = "application/problem+json"
FOREIGN_KEY_CODES = ("23503", "SQLITE_CONSTRAINT_FOREIGNKEY")  # PostgreSQL's, and SQLite's


class BodyTooLarge(exceptions.APIException):
    status_code = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    default_code = "body_too_large"
    default_detail = _("The body is too large.")


class DatabaseUnavailable(exceptions.APIException):
    status_code = HTTPStatus.SERVICE_UNAVAILABLE
    default_code = "database_unavailable"
    default_detail = _("The database cannot be reached. Send the same request again shortly.")
    wait = 2


class DiskFull(DatabaseUnavailable):
    default_detail = _(
        "The server has no room to save anything. Send the same request again later."
    )
    wait = 10


class Interrupted(exceptions.APIException):
    status_code = HTTPStatus.SERVICE_UNAVAILABLE
    default_code = "interrupted"
    default_detail = _("The server was interrupted while it worked on this. Try again.")
    wait = 1


class Overloaded(Interrupted):
    default_detail = _("The server has too many requests waiting. Try again shortly.")
    wait = 5


def is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


def problem_response(error: exceptions.APIException) -> HttpResponse:
    """An exception may add members of its own, in a dictionary named `extra`."""
    status = HTTPStatus(error.status_code)
    body: dict[str, Any] = {
        "type": "about:blank",
        "title": status.phrase,
        "status": status.value,
        "code": error.default_code,
        # One that was raised away from its request, as in a front, is still in English.
        "detail": gettext(error.detail) if isinstance(error.detail, str) else error.detail,
        **getattr(error, "extra", {}),
    }
    if isinstance(error, exceptions.ValidationError):
        body |= _describe_fields(error)
    response = JsonResponse(body, status=status, content_type=PROBLEM_JSON)
    if wait := getattr(error, "wait", None):
        response["Retry-After"] = wait
    if challenge := getattr(error, "auth_header", None):
        response["WWW-Authenticate"] = challenge
    return response


def _describe_fields(error: exceptions.ValidationError) -> dict[str, Any]:
    errors: dict[str, list[str]] = {}
    for field, message in _flatten(error.detail, ()):
        errors.setdefault(field, []).append(message)
    field, messages = next(iter(errors.items()))
    detail = f"{field}: {messages[0]}" if field else messages[0]
    errors.pop("", None)
    return {"detail": detail, "errors": errors} if errors else {"detail": detail}


def _flatten(detail: object, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each message with the dotted path of its field, such as `moves.3.row`."""
    if isinstance(detail, dict):
        for key, value in detail.items():
            yield from _flatten(value, path if key == "non_field_errors" else (*path, str(key)))
    elif isinstance(detail, list):
        for position, value in enumerate(detail):
            yield from _flatten(value, path if isinstance(value, str) else (*path, str(position)))
    else:
        yield ".".join(path), str(detail)


def handle_exception(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    if isinstance(error, Http404):
        error = exceptions.NotFound()
    elif isinstance(error, exceptions.AuthenticationFailed | exceptions.NotAuthenticated):
        # DRF turns these away before it looks at any limit.
        error = _throttled(context["request"]) or error
    elif isinstance(error, OUTAGES) or is_full_disk(error):
        # The log shows the driver's text, but not that of Django's wrapper.
        logger.warning("The database is unavailable: %s", error.__cause__ or error)
        return _unlogged(DiskFull() if is_full_disk(error) else DatabaseUnavailable())
    elif _has_met_a_deletion(error):
        # Sent again, the request finds out what is gone, and says so.
        logger.warning("A request met a deletion.", exc_info=error)
        return _unlogged(Interrupted())
    elif isinstance(error, PoolEmpty):
        return _unlogged(error)  # players are told to keep asking
    return problem_response(error) if isinstance(error, exceptions.APIException) else None


def _has_met_a_deletion(error: Exception) -> bool:
    """One request referred to a row while another deleted it. Either may be the one that fails."""
    cause = error.__cause__
    code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None)
    is_foreign_key = isinstance(error, IntegrityError) and code in FOREIGN_KEY_CODES
    return is_foreign_key or isinstance(error, ProtectedError)


def _unlogged(error: exceptions.APIException) -> HttpResponse:
    """Django would log any 503 as an error."""
    response = problem_response(error)
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response


def _throttled(request: HttpRequest) -> exceptions.Throttled | None:
    wait = seconds_to_wait(request.META, DEFAULT_SCOPE, address_of(request.META))
    return exceptions.Throttled(wait) if wait else None


@csrf_exempt
def unknown_route(request: HttpRequest) -> HttpResponse:
    advice = (
        _("They are listed at /api/docs/.") if request.path.endswith("/") else _("Routes end in /.")
    )
    error = _throttled(request) or exceptions.NotFound(
        _("There is no such route. {advice}").format(advice=advice)
    )
    return problem_response(error)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not is_api(request):
        return defaults.bad_request(request, exception)
    if isinstance(exception, DisallowedHost):
        return problem_response(exceptions.ParseError(_("This host is not in ALLOWED_HOSTS.")))
    return problem_response(exceptions.ParseError())


def server_error(request: HttpRequest) -> HttpResponse:
    return problem_response(ServerError()) if is_api(request) else defaults.server_error(request)
