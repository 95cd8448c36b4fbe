from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts import services
from accounts.models import Player
from accounts.signals import player_changed


@admin.register(Player)
class PlayerAdmin(UserAdmin[Player]):
    list_display = ["username", "is_guest", "is_bot", "is_barred", "is_staff", "date_joined"]
    list_filter = ["is_guest", "is_bot", "is_barred", "is_staff", "is_active"]
    search_fields = ["username", "email"]
    ordering = ["-id"]
    readonly_fields = ["is_guest", "is_bot", "date_joined", "last_login"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "date_joined", "last_login"]}),
        ("Rankings", {"fields": ["is_guest", "is_bot", "is_barred", "is_private"]}),
        (
            "Access",
            {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]},
        ),
    ]
    actions = ["bar", "unbar"]

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "is_barred" in form.changed_data:
            player_changed.send(Player, player=obj)

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        # Django's own lists every game and move, and refuses because none can be deleted alone.
        names = [f"{player}, with all their games, scores and tokens" for player in objs]
        return names, {"players": len(names)}, set(), []

    @admin.action(description="Bar from the rankings", permissions=["change"])
    def bar(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._set_barred(request, players, True, "Barred from the rankings")

    @admin.action(description="Let back into the rankings", permissions=["change"])
    def unbar(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._set_barred(request, players, False, "Let back into the rankings")

    def _set_barred(
        self, request: HttpRequest, players: QuerySet[Player], barred: bool, words: str
    ) -> None:
        changing = list(players.exclude(is_barred=barred))
        for player in changing:
            services.set_barred(player, barred)
            self.log_change(request, player, words)
        self.message_user(request, f"{words}: {len(changing)}.")
