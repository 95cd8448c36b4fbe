from django.contrib import admin
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games import moderation
from games.models import Game
from leaderboards.models import Score

COLUMNS = (
    *("won_at", "player", "variant", "level", "grade", "daily"),
    *("seconds", "bbbv", "speed", "nf", "game_link"),
)


@admin.register(Score)
class ScoreAdmin(admin.ModelAdmin[Score]):
    """Read-only, since a score follows from its game."""

    fields = COLUMNS
    list_display = COLUMNS
    list_filter = [
        *("variant", "level", "grade", "won_at", ("daily", admin.EmptyFieldListFilter)),
        *("nf", "player__is_bot", "player__is_guest", "player__is_barred"),
    ]
    list_select_related = ["player"]
    search_fields = ["=player__username"]
    search_help_text = "A player's whole name."
    ordering = ["-won_at"]
    show_full_result_count = False
    actions = ["void"]

    @admin.display(description="time", ordering="time_ms")
    def seconds(self, score: Score) -> str:
        return f"{score.time_ms / 1000:.3f} s"

    @admin.display(description="3BV/s", ordering=1.0 * F("bbbv") / F("time_ms"))
    def speed(self, score: Score) -> str:
        return f"{score.bbbv_per_s:.3f}"

    @admin.display(description="game")
    def game_link(self, score: Score) -> str:
        url = reverse("admin:games_game_change", args=[score.game_id])
        return format_html('<a href="{}">Look at the game</a>', url)

    @admin.action(description="Void the selected scores", permissions=["void"])
    def void(self, request: HttpRequest, scores: QuerySet[Score]) -> None:
        voided = 0
        for score in scores.select_related("game"):
            if moderation.void(score.game):
                # The score is gone, so the entry goes into the game's history.
                self.admin_site.get_model_admin(Game).log_change(request, score.game, "Voided")
                voided += 1
        self.message_user(request, f"Voided: {voided}. Approving a game ranks it again.")

    def has_void_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_game")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Score | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Score | None = None) -> bool:
        # The admin also asks this before it deletes a player, whose scores must go with them.
        return request.path.startswith(reverse("admin:accounts_player_changelist"))
