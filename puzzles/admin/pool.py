from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from puzzles.admin.base import READ, WRITE, ToolAdmin
from puzzles.models import Shelf
from puzzles.pool import shelves, waiting


class PoolAdmin(ToolAdmin[Shelf]):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", "changelist", self.pool_page, self.has_view_permission, READ),
            self.route("refill/", "refill", self.refill, self.has_change_permission, WRITE),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def pool_page(self, request: HttpRequest) -> HttpResponse:
        stocks = shelves.quick_shelves() + shelves.slow_shelves()
        return self.page(
            request,
            "pool.html",
            title="Pool",
            shelves=stocks,
            missing=sum(stock.missing for stock in stocks),
            can_refill=self.has_change_permission(request),
        )

    def refill(self, request: HttpRequest) -> HttpResponse:
        if waiting.request_top_up():
            waiting.nudge_workers(waiting.SLOW_TOP_UP_TASK)
            messages.success(request, "A refill is queued. Reload to follow it.")
        else:
            messages.error(request, "The task queue is down. The fill_pool command needs no queue.")
        return redirect("admin:puzzles_shelf_changelist")
