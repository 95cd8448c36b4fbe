"""The website is one document. Its script draws the page that the address names."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import re_path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

PAGES = [
    "",
    "account",
    "campaign(?:/[^/]+)?",
    "daily",
    "games/[^/]+",
    "leaderboards",
    "learn(?:/[^/]+){0,2}",
    "play/[^/]+/[^/]+",
    "players(?:/[^/]+)?",
    "practice/[^/]+/[^/]+",
    "profile",
    "races(?:/[^/]+)?",
    "reset",
]
NOT_BUILT = "The website has not been built. Run `make install`, then start the server again."


@csrf_exempt
def document(request: HttpRequest, status: int = HTTPStatus.OK) -> HttpResponse:
    try:
        content = (settings.SITE_DIR / "index.html").read_bytes()
    except FileNotFoundError:
        return HttpResponse(NOT_BUILT, "text/plain", HTTPStatus.NOT_FOUND)
    return HttpResponse(content, status=status, headers={"Cache-Control": "no-cache"})


urlpatterns = [
    re_path(rf"^(?:{'|'.join(PAGES)})/?$", require_safe(document), name="page"),
    # The exceptions are left to the redirect that adds their final slash.
    re_path(r"^(?!admin$|api/)", document, {"status": HTTPStatus.NOT_FOUND}, name="no-page"),
]
