from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from puzzles import nudge, pool
from puzzles.admin.base import READ, WRITE, ToolAdmin
from puzzles.models import Shelf


class PoolAdmin(ToolAdmin[Shelf]):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", "changelist", self.pool_page, self.has_view_permission, READ),
            self.route("refill/", "refill", self.refill, self.has_change_permission, WRITE),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def pool_page(self, request: HttpRequest) -> HttpResponse:
        shelves = pool.shelves() + pool.slow_shelves()
        return self.page(
            request,
            "pool.html",
            title="Pool",
            shelves=shelves,
            missing=sum(stock.missing for stock in shelves),
            can_refill=self.has_change_permission(request),
        )

    def refill(self, request: HttpRequest) -> HttpResponse:
        if nudge.request_top_up():
            nudge.nudge_workers(nudge.SLOW_TOP_UP_TASK)
            messages.success(request, "A refill is queued. Reload to follow it.")
        else:
            messages.error(request, "The task queue is down. The fill_pool command needs no queue.")
        return redirect("admin:puzzles_shelf_changelist")
