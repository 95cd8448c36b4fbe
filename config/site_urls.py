"""The website's addresses. frontend/src/shell/App.tsx and routes.tsx have the same pages."""

from http import HTTPStatus

from django.contrib.sitemaps.views import sitemap
from django.urls import path, re_path
from django.views.decorators.http import require_safe

from config.website.documents import document, logo, manifest
from config.website.sitemaps import SITEMAPS, robots

PAGES = [
    "",
    "account",
    "campaign(?:/[^/]+)?",
    "daily",
    "designs(?:/[^/]+)?",
    "games/[^/]+",
    "leaderboards(?:/races)?",
    "learn(?:/[^/]+){0,2}",
    "pages/[^/]+",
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

urlpatterns = [
    path("robots.txt", robots),
    path("sitemap.xml", require_safe(sitemap), {"sitemaps": SITEMAPS}),
    path("manifest.webmanifest", manifest),
    path("logo-<int:size>.png", logo),
    re_path(rf"^(?:{'|'.join(PAGES)})/?$", require_safe(document), name="page"),
    # The exceptions are left to the redirect that adds their final slash.
    re_path(r"^(?!admin$|api/)", document, {"status": HTTPStatus.NOT_FOUND}, name="no-page"),
]
