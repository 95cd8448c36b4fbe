"""What search engines are told to look for. Players' profiles and games are left out."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from common.addresses import site_url
from config.website.models import Page
from config.website.previews import FIXED
from config.website.reading import learn_paths
from puzzles.collections import campaign
from puzzles.designs.models import Design
from puzzles.engine.variants import VARIANTS
from puzzles.models import Collection

NEWEST_DESIGNS = 2000


class Paths(Sitemap[str]):
    def location(self, item: str) -> str:
        return item

    def get_domain(self, site: Any = None) -> str:
        return urlsplit(settings.PUBLIC_URL).netloc or super().get_domain(site)


class Translated(Paths):
    i18n = alternates = True

    def items(self) -> list[str]:
        boards = [
            f"/play/{name}/{level.name}"
            for name, variant in VARIANTS.items()
            for level in variant.levels
        ]
        return ["/", *(f"/{path}" for path in FIXED), *boards, *learn_paths()]

    def location(self, item: str) -> str:
        return f"{item}?lang={get_language()}"


class Written(Paths):
    """By the operator and by players."""

    def items(self) -> list[str]:
        pages = [page.get_absolute_url() for page in Page.objects.defer("text").order_by("id")]
        collections = Collection.objects.filter(is_published=True).exclude(slug=campaign.SLUG)
        designs = Design.objects.on_show().only("published_at").order_by("-published_at")
        return [*pages, *(each.path for each in [*collections, *designs[:NEWEST_DESIGNS]])]


SITEMAPS = {"translated": Translated, "written": Written}


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    """Private pages say `noindex` themselves. Barred here, their links would get no preview."""
    sitemap = request.build_absolute_uri(site_url("/sitemap.xml"))
    text = f"User-agent: *\nDisallow: /admin/\n\nSitemap: {sitemap}\n"
    return HttpResponse(text, "text/plain; charset=utf-8")
