"""The website is one document, whose script draws the page that the address names.

The server fills in what is read without that script: the head, and the text of some pages.
"""

import re
from base64 import b64decode
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.encoding import escape_uri_path
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from common.languages import language_for
from config.security import let_the_admin_frame
from config.website import logos, reading
from config.website.models import Icon, Page, Site
from config.website.previews import TAGLINE, plain_preview, preview_of

NOT_BUILT = "The website has not been built. Run `make install`, then start the server again."
# The places in frontend/index.html.
PARTS = re.compile(
    r'(?P<html><html lang="en">)|(?P<head><!-- head.*?/head -->)|<noscript>.*?</noscript>', re.S
)
PAPER = "#f4f2ea"


@csrf_exempt
def document(request: HttpRequest, status: int = HTTPStatus.OK) -> HttpResponse:
    try:
        built = (settings.SITE_DIR / "index.html").read_text(encoding="utf-8")
    except FileNotFoundError:
        return HttpResponse(NOT_BUILT, "text/plain", HTTPStatus.NOT_FOUND)
    language = _language_of(request)
    with translation.override(language):
        context = _context(request, language)
        parts = {
            "html": f'<html lang="{language}">',
            "head": render_to_string("website/head.html", context),
            None: render_to_string("website/noscript.html", context),
        }
    response = HttpResponse(
        PARTS.sub(lambda place: parts[place.lastgroup], built),
        status=status,
        headers={
            "Cache-Control": "no-cache",
            "Content-Language": language,
            "Vary": "Accept-Language",
        },
    )
    if not context["preview"].is_for_search:
        response["X-Robots-Tag"] = "noindex"
    if request.path_info.startswith("/games/"):
        let_the_admin_frame(response)
    return response


def _language_of(request: HttpRequest) -> str:
    try:
        return translation.get_supported_language_variant(request.GET.get("lang", "").lower())
    except LookupError:
        return language_for(request.headers.get("Accept-Language", ""))


def _context(request: HttpRequest, language: str) -> dict[str, Any]:
    try:
        site = Site.current()
        pages, links = Page.objects.defer("text").in_language(language), list(site.links.all())
        # PostgreSQL cannot take NUL in text.
        preview = preview_of(request.path_info.replace("\0", " "), request.GET.dict())
    except DatabaseError:
        # Practice needs no database.
        site, pages, links, preview = Site(), [], [], plain_preview()
    origin = settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/")
    return {
        "site": site,
        "pages": pages,
        "links": links,
        "preview": preview,
        "image": origin + (preview.picture or site.icon_path(512)),
        "address": origin + escape_uri_path(request.path.rstrip("/") or "/"),
        "language": language,
        "languages": settings.LANGUAGES,
        "needs_scripts": _("Playing needs JavaScript."),
        "learn": reading.chapter_title(reading.FIRST_CHAPTER),
    }


@require_safe
def logo(request: HttpRequest, size: int) -> HttpResponse:
    """Its address changes with it."""
    png = b64decode(get_object_or_404(Icon, size=size).png)
    return HttpResponse(png, "image/png", headers={"Cache-Control": "max-age=31536000"})


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    site = Site.current()
    icons = [
        {"src": site.icon_path(size), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in logos.SIZES
    ]
    if not site.logo_digest:
        # Only ours is known to have the margin that a phone may cut off.
        icons.append(icons[-1] | {"purpose": "maskable"})
    content = {
        "name": site.name,
        "short_name": site.name,
        "description": _(TAGLINE),
        "start_url": "/",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": icons,
    }
    headers = {"Cache-Control": "no-cache"}
    return JsonResponse(content, content_type="application/manifest+json", headers=headers)
