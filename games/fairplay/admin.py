from typing import Any
from uuid import UUID

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern

from games.fairplay import charts
from games.fairplay.models import Screening
from games.fairplay.screening import recorded_clicks, signals_in
from games.fairplay.signs import SUSPECT_POINTS
from games.models import Game
from games.moderation import VOID
from puzzles.admin.base import READ, WRITE, ToolAdmin

REPORTS_SHOWN = 50
CLICKS_DRAWN = 2000


@admin.register(Screening)
class QueueAdmin(ToolAdmin[Screening]):
    """Suspect and reported wins, oldest first. It takes the permissions for games."""

    list_display = ["waiting_since", "player", "kind", "seconds", "suspect", "points", "reported"]
    list_filter = ["suspect"]
    list_select_related = ["game__player"]
    ordering = ["waiting_since"]
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Screening]:
        waiting = Screening.objects.filter(waiting_since__isnull=False, game__unranked_reason="")
        return waiting.annotate(report_count=Count("reports"))

    def get_urls(self) -> list[URLPattern]:
        may_view, may_decide = self.has_view_permission, self.has_decide_permission
        return [
            self.route("", "changelist", self.changelist_view, may_view, READ),
            self.route("<uuid:pk>/decide/", "decide", self.decide_view, may_decide, WRITE),
            self.route("<uuid:pk>/change/", "change", self.evidence_view, may_view, READ),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Screening | None = None) -> bool:
        return False

    def has_view_permission(self, request: HttpRequest, obj: Screening | None = None) -> bool:
        return request.user.has_perm("games.view_game") or self.has_decide_permission(request)

    def has_decide_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_game")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Suspect and reported wins"})

    def evidence_view(self, request: HttpRequest, pk: UUID) -> HttpResponse:
        screening = get_object_or_404(Screening.objects.select_related("game__player"), pk=pk)
        game = screening.game
        clicks = recorded_clicks(game)
        signals = signals_in(game, clicks)
        clicks = clicks[:CLICKS_DRAWN]
        return self.page(
            request,
            "evidence.html",
            title=f"{game.player}: {self.kind(screening)} in {self.seconds(screening)} s",
            game=game,
            grid=game.mined_board.geometry,
            signals=signals,
            points=sum(signal.points for signal in signals),
            suspect_points=SUSPECT_POINTS,
            reports=screening.reports.select_related("reporter").order_by("pk")[:REPORTS_SHOWN],
            may_decide=game.ranked and self.has_decide_permission(request),
            time_ticks=charts.time_ticks(),
            distance_ticks=charts.distance_ticks(),
            by_distance=charts.time_by_distance(clicks),
            by_click=charts.time_by_click(clicks),
            path=charts.path(clicks),
        )

    def decide_view(self, request: HttpRequest, pk: UUID) -> HttpResponse:
        game = get_object_or_404(Screening, pk=pk).game
        if "void" in request.POST:
            outcome = VOID.done if VOID.make(game) else "Found already unranked"
        else:
            outcome = "Left as it was"
        Screening.objects.filter(pk=pk).update(waiting_since=None)
        history = self.admin_site.get_model_admin(Game)
        history.log_change(request, game, f"{outcome}, from the fair play queue")
        self.message_user(request, f"{outcome}: the win of {game.player}.")
        return redirect("admin:games_screening_changelist")

    def player(self, screening: Screening) -> str:
        return str(screening.game.player)

    def kind(self, screening: Screening) -> str:
        game = screening.game
        return f"{game.rules.title} {game.level} {game.grade}".strip()

    @admin.display(description="time (s)")
    def seconds(self, screening: Screening) -> str:
        return f"{(screening.game.time_ms or 0) / 1000:.3f}"

    @admin.display(description="reports", ordering="report_count")
    def reported(self, screening: Any) -> int:
        return int(screening.report_count)
