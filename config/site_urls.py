"""The website is one document. Its script draws the page that the address names."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import re_path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from config.previews import preview_of
from config.security import let_the_admin_frame

PAGES = [
    "",
    "account",
    "campaign(?:/[^/]+)?",
    "daily",
    "designs(?:/[^/]+)?",
    "games/[^/]+",
    "leaderboards(?:/races)?",
    "learn(?:/[^/]+){0,2}",
    "play/[^/]+/[^/]+",
    "players(?:/[^/]+)?",
    "practice(?:/[^/]+){0,2}",
    "profile",
    "puzzles",
    "races(?:/[^/]+)?",
    "reset",
    "train(?:/(?:analysis|drills|insights|mistakes|replays|rush))?",
    "workshop(?:/[^/]+)?",
]
NOT_BUILT = "The website has not been built. Run `make install`, then start the server again."


@csrf_exempt
def document(request: HttpRequest, status: int = HTTPStatus.OK) -> HttpResponse:
    try:
        content = (settings.SITE_DIR / "index.html").read_text(encoding="utf-8")
    except FileNotFoundError:
        return HttpResponse(NOT_BUILT, "text/plain", HTTPStatus.NOT_FOUND)
    if preview := preview_of(request.path_info, request.GET.dict()):
        content = preview.put_into(content, request.build_absolute_uri(preview.image))
    response = HttpResponse(content, status=status, headers={"Cache-Control": "no-cache"})
    if request.path_info.startswith("/games/"):
        let_the_admin_frame(response)
    return response


urlpatterns = [
    re_path(rf"^(?:{'|'.join(PAGES)})/?$", require_safe(document), name="page"),
    # The exceptions are left to the redirect that adds their final slash.
    re_path(r"^(?!admin$|api/)", document, {"status": HTTPStatus.NOT_FOUND}, name="no-page"),
]
