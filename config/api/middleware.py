"""Checks that apply to every request, whichever view would answer it."""

from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from rest_framework.exceptions import APIException, ParseError

from config.api.bodies import body_limit
from config.api.errors import BodyTooLarge, is_api, problem_response
from config.limits.throttles import refuse_page

Handler = Callable[[HttpRequest], HttpResponse]


def guard_api(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not is_api(request):
            return get_response(request)
        error = _refusal(request)
        response = problem_response(error) if error else get_response(request)
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def guard_pages(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if is_api(request):
            return get_response(request)
        if _is_too_large(request):
            text = "That is too large to send. A board file may hold at most 1 MiB."
            return HttpResponse(text, "text/plain", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        return refuse_page(request, "pages") or get_response(request)

    return middleware


def _refusal(request: HttpRequest) -> APIException | None:
    if _is_too_large(request):
        return BodyTooLarge(
            _("A body may hold at most {most} bytes.").format(most=body_limit(request.path_info))
        )
    # PostgreSQL cannot take NUL in text.
    if "\0" in request.path_info or "%00" in request.META.get("QUERY_STRING", ""):
        return ParseError(_("The address holds a NUL character."))
    return None


def _is_too_large(request: HttpRequest) -> bool:
    length = str(request.META.get("CONTENT_LENGTH", ""))
    return length.isdecimal() and int(length) > body_limit(request.path_info)
