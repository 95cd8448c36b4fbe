"""The API's own short chain of middleware.

Sessions, messages, static files and redirects are for pages and the admin, and passing through
them costs a move a sixth of its time.
"""

from functools import lru_cache
from typing import cast

from corsheaders.middleware import CorsMiddleware
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware
from django.template.response import SimpleTemplateResponse
from django.urls import resolve

from common.lanes import LONGEST_ROUTE
from common.languages import in_language, language_for
from config.api.middleware import Handler, guard_api

PREFIX = "/api/v1/"

# A game's moves all go to one path.
_resolve_again = lru_cache(maxsize=2048)(resolve)


def shortcut_to_api(get_response: Handler) -> Handler:
    view = cast(Handler, convert_exception_to_response(_call_view))
    same_origin = guard_api(cast(Handler, CsrfViewMiddleware(view)))  # for its cookie
    any_origin = cast(Handler, CorsMiddleware(same_origin))

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith(PREFIX):
            return get_response(request)
        language = language_for(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
        if "HTTP_ORIGIN" in request.META:
            response, vary = in_language(language, any_origin, request), "Accept-Language"
        else:
            response, vary = in_language(language, same_origin, request), "origin, Accept-Language"
        response["Vary"] = f"{response['Vary']}, {vary}" if "Vary" in response else vary
        return response

    return middleware


def _call_view(request: HttpRequest) -> HttpResponse:
    request.get_host()  # refuses one that is not allowed
    path = request.path_info
    match = request.resolver_match = (_resolve_again if len(path) < LONGEST_ROUTE else resolve)(
        path
    )
    response: HttpResponse = match.func(request, *match.args, **match.kwargs)
    if isinstance(response, SimpleTemplateResponse):
        response = response.render()
    if not response.streaming and response.content:
        response["Content-Length"] = len(response.content)
    return response
