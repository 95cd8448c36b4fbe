"""What the admin's own pages share."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.views.decorators.http import require_http_methods

from puzzles.models import Puzzle

M = TypeVar("M", bound=Model)

READ = ["GET", "HEAD"]
WRITE = ["POST"]


class CappedPaginator(Paginator[Any]):
    """Lists only the first rows, because counting or skipping millions takes seconds."""

    CAP = 10_000
    object_list: QuerySet[Any]

    @cached_property
    def count(self) -> int:
        return self.object_list.order_by()[: self.CAP].count()


class ToolAdmin(admin.ModelAdmin[M]):
    """Has only the routes that it lists, so Django's own forms can never edit or delete a row."""

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def route(
        self,
        pattern: str,
        name: str,
        view: Callable[..., HttpResponse],
        allowed: Callable[[HttpRequest], bool],
        methods: list[str],
    ) -> URLPattern:
        @require_http_methods(methods)
        def guarded(request: HttpRequest, **parts: Any) -> HttpResponse:
            if not allowed(request):
                raise PermissionDenied
            return view(request, **parts)

        full_name = f"{self.opts.app_label}_{self.opts.model_name}_{name}"
        return path(pattern, self.admin_site.admin_view(guarded), name=full_name)

    def page(self, request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
        return TemplateResponse(
            request,
            f"admin/{self.opts.app_label}/{self.opts.model_name}/{template}",
            self.admin_site.each_context(request) | {"opts": self.opts} | context,
        )


def log_for_puzzle(request: HttpRequest, puzzle: Puzzle, words: str) -> None:
    """Add to a puzzle's history from another model's page."""
    admin.site.get_model_admin(Puzzle).log_change(request, puzzle, words)
