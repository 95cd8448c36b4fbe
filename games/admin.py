from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.fairplay.admin import QueueAdmin  # noqa: F401 (Django looks only in this module)
from games.models import Game
from games.moderation import APPROVE, DECISIONS, REJECT, VOID, Decision
from puzzles.admin.base import READ, WRITE, CappedPaginator, ToolAdmin
from puzzles.drawing import draw_board
from puzzles.models import PRIVATE

BATCHES_SHOWN = 500


@admin.register(Game)
class GameAdmin(ToolAdmin[Game]):
    """Games are only looked at. The change permission allows decisions about wins."""

    list_display = ["created_at", "player", "kind", "status", "seconds", "pace", "standing"]
    list_filter = ["unranked_reason", "source", "status", "variant", "level"]
    list_select_related = ["player"]
    search_fields = ["=player__username"]
    search_help_text = "A player's whole name"
    ordering = ["-created_at"]
    sortable_by = ["created_at"]
    paginator = CappedPaginator
    show_full_result_count = False
    actions = ["approve", "reject", "void"]
    fieldsets = [
        (None, {"fields": ["player", "source", "kind", "status", "standing", "drawing", "replay"]}),
        ("Result", {"fields": ["seconds", "bbbv", "bbbv_solved", "pace", "seq", "nf"]}),
        ("Record", {"fields": ["puzzle", "created_at", "started_at", "finished_at", "requests"]}),
    ]

    class Media:
        css = {"all": ["puzzles/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        """Imports, and games on drafts, are their player's alone."""
        games = super().get_queryset(request).filter(standby=False)
        return games.exclude(puzzle__state__in=PRIVATE)

    def get_urls(self) -> list[URLPattern]:
        may_view, may_decide = self.has_view_permission, self.has_decide_permission
        return [
            self.route("", "changelist", self.changelist_view, may_view, READ + WRITE),
            self.route("<path:object_id>/change/", "change", self.change_view, may_view, READ),
            self.route("<path:object_id>/history/", "history", self.history_view, may_view, READ),
            self.route("<uuid:pk>/decide/", "decide", self.decide_view, may_decide, WRITE),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False

    def has_decide_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if self.has_decide_permission(request):
            context["decisions"] = [
                each for each in DECISIONS if each.applies_to(context["original"])
            ]
        return super().render_change_form(request, context, *args, **kwargs)

    def decide_view(self, request: HttpRequest, pk: str) -> HttpResponse:
        game = get_object_or_404(Game, pk=pk)
        for decision in DECISIONS:
            if decision.verb == request.POST.get("decision"):
                self._decide(request, [game], decision)
        return redirect("admin:games_game_change", game.pk)

    @admin.action(description="Approve wins", permissions=["decide"])
    def approve(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        self._decide(request, list(games), APPROVE)

    @admin.action(description="Reject held wins", permissions=["decide"])
    def reject(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        self._decide(request, list(games), REJECT)

    @admin.action(description="Void ranked wins", permissions=["decide"])
    def void(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        self._decide(request, list(games), VOID)

    def _decide(self, request: HttpRequest, games: list[Game], decision: Decision) -> None:
        decided = [game for game in games if decision.make(game)]
        for game in decided:
            self.log_change(request, game, decision.done)
        level = messages.SUCCESS if len(decided) == len(games) else messages.WARNING
        self.message_user(request, f"{decision.done} {len(decided)} of {len(games)}.", level)

    def kind(self, game: Game) -> str:
        daily = f", daily of {game.daily}" if game.daily else ""
        return f"{game.rules.title} {game.level} {game.grade}".strip() + daily

    @admin.display(description="time (s)")
    def seconds(self, game: Game) -> str | None:
        return f"{game.time_ms / 1000:.3f}" if game.time_ms else None

    @admin.display(description="3BV/s")
    def pace(self, game: Game) -> str | None:
        return f"{game.bbbv_per_s:.2f}" if game.is_finished else None

    def standing(self, game: Game) -> str:
        return "Ranked" if game.ranked else game.get_unranked_reason_display()

    @admin.display(description="board")
    def drawing(self, game: Game) -> SafeString:
        return draw_board(game.mined_board, game.rules, game.shown)

    def replay(self, game: Game) -> str:
        link = format_html('<a href="/games/{}">Watch on the site</a>', game.pk)
        return link if game.is_finished else "Once the game is over"

    @admin.display(description="moves as received")
    def requests(self, game: Game) -> SafeString:
        """On the server's clock, which unlike a replay's pacing no client can shape."""
        rows = (
            (batch.elapsed_ms, ", ".join("{} {},{}".format(*move) for move in batch.moves))
            for batch in game.batches.order_by("seq")[:BATCHES_SHOWN]
        )
        return format_html(
            "<table><tr><th>ms</th><th>The first {} requests</th></tr>{}</table>",
            BATCHES_SHOWN,
            format_html_join("", "<tr><td>{}</td><td>{}</td></tr>", rows),
        )
