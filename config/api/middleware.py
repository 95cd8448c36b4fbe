"""Checks that apply to every API request, whichever view would answer it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import APIException, ParseError

from config.api.bodies import body_limit
from config.api.errors import BodyTooLarge, is_api, problem_response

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


def _refusal(request: HttpRequest) -> APIException | None:
    length = str(request.META.get("CONTENT_LENGTH", ""))
    if length.isdecimal() and int(length) > (limit := body_limit(request.path_info)):
        return BodyTooLarge(f"A body may hold at most {limit} bytes.")
    # PostgreSQL cannot take NUL in text.
    if "\0" in request.path_info or "%00" in request.META.get("QUERY_STRING", ""):
        return ParseError("The address holds a NUL character.")
    return None
