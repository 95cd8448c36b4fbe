from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.template.response import TemplateResponse

from config.website.models import site_name
from config.website.overview import overview_for


class AdminSite(admin.AdminSite):
    index_title = "Overview"
    index_template = "website/overview.html"
    # The lists of games and scores, and an Expert board, need the width.
    enable_nav_sidebar = False

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        name = site_name()
        return super().each_context(request) | {"site_header": name, "site_title": f"{name} admin"}

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        return super().index(request, overview_for(request))
