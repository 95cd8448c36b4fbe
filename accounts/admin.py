"""Players and groups. Nobody grants what they do not hold, or edits someone who holds more."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm
from django.contrib.auth.models import Group, Permission
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from accounts import naming, pending, services
from accounts.models import NameReport, Pending, Player, ReservedName


def _granted_to(holder: Player | Group) -> QuerySet[Permission]:
    """Also while a player is inactive, when Django counts none."""
    if isinstance(holder, Group):
        return holder.permissions.all()
    if holder.is_superuser:
        return Permission.objects.all()
    return Permission.objects.filter(Q(user=holder) | Q(group__user=holder))


def _lacking(request: HttpRequest) -> QuerySet[Permission]:
    assert isinstance(request.user, Player)
    return Permission.objects.exclude(pk__in=_granted_to(request.user))


def _holds_more(holder: Player | Group | None, request: HttpRequest) -> bool:
    if holder is None or request.user.is_superuser:
        return False
    if isinstance(holder, Player) and holder.is_superuser:
        return True
    return _lacking(request).filter(pk__in=_granted_to(holder)).exists()


class GrantingAdmin(admin.ModelAdmin[Any]):
    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_change_permission(request, obj) and not _holds_more(obj, request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_delete_permission(request, obj) and not _holds_more(obj, request)

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.related_model is Group:
            kwargs["queryset"] = Group.objects.exclude(permissions__in=_lacking(request))
        else:
            held = Permission.objects.exclude(pk__in=_lacking(request))
            kwargs["queryset"] = held.select_related("content_type")
        return super().formfield_for_manytomany(db_field, request, **kwargs)


admin.site.unregister(Group)


@admin.register(Group)
class StaffGroupAdmin(GrantingAdmin, GroupAdmin):
    pass


class PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def save(self, commit: bool = True) -> Any:
        """Django tells `RevokeTokens` of a new password, but not of one that is taken away."""
        player: Any = super().save(commit)
        if not player.has_usable_password():
            player.tokens.all().delete()
        return player


@admin.register(Player)
class PlayerAdmin(GrantingAdmin, UserAdmin[Player]):
    change_password_form = PasswordForm
    list_display = ["username", "is_guest", "is_bot", "is_barred", "is_staff", "date_joined"]
    list_filter = ["is_guest", "is_bot", "is_barred", "is_staff", "is_active"]
    search_fields = ["username", "email"]
    ordering = ["-id"]
    readonly_fields = ["is_guest", "is_bot", "date_joined", "last_login"]
    fieldsets = [
        (
            None,
            {
                "fields": [
                    "username",
                    "password",
                    "email",
                    "email_confirmed",
                    "date_joined",
                    "last_login",
                ]
            },
        ),
        ("Rankings", {"fields": ["is_guest", "is_bot", "is_barred", "is_private"]}),
        (
            "Access",
            {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]},
        ),
    ]
    actions = ["bar", "unbar"]

    def has_bar_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.bar_player")

    def has_view_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return super().has_view_permission(request, obj) or self.has_bar_permission(request)

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> list[str]:
        may_set = {
            "is_barred": self.has_bar_permission(request),
            "is_superuser": request.user.is_superuser,
        }
        return [*self.readonly_fields, *(name for name, may in may_set.items() if not may)]

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and "username" in form.changed_data:
            naming.note_renamed(obj, form.initial["username"])
        if "is_barred" in form.changed_data:
            services.set_barred(obj, obj.is_barred)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).exclude(pending=Pending.LEAVING)

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        services.close_account(obj)

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        """Django's own is one transaction, so the long part comes after it."""
        response = super().delete_view(request, object_id, extra_context)
        if request.method == "POST":
            pending.work_on_all(pending.REQUEST_SECONDS)
        return response

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            services.close_account(player)
        pending.work_on_all(pending.REQUEST_SECONDS)

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        # Django's own lists every game and move, and refuses because none can be deleted alone.
        names = [f"{player}, with all their games, scores and tokens" for player in objs]
        is_refused = any(_holds_more(player, request) for player in objs)
        lacking = {"staff with permissions that you lack"} if is_refused else set()
        return names, {"players": len(names)}, lacking, []

    @admin.action(description="Bar from the rankings", permissions=["bar"])
    def bar(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._set_barred(request, players, True, "Barred from the rankings")

    @admin.action(description="Let back into the rankings", permissions=["bar"])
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


@admin.register(ReservedName)
class ReservedNameAdmin(admin.ModelAdmin[ReservedName]):
    list_display = ["name", "former_holder"]
    list_select_related = ["former_holder"]
    search_fields = ["name"]
    ordering = ["name_key"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """An edited name would stay tied to its former holder, so it is deleted and added."""
        return False

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_view_permission(request, obj) or self.has_add_permission(request)


@admin.register(NameReport)
class NameReportAdmin(admin.ModelAdmin[NameReport]):
    """It takes the permissions for players."""

    list_display = ["name", "reporter", "created_at"]
    list_display_links = None
    list_select_related = ["player", "reporter"]
    readonly_fields = ["player", "reporter", "created_at"]
    ordering = ["created_at"]
    actions = ["rename", "keep"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[NameReport]:
        return super().get_queryset(request).exclude(player__pending=Pending.LEAVING)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("accounts.view_player") or self.has_decide_permission(request)

    def has_decide_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_player")

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    def name(self, report: NameReport) -> str:
        page = reverse("admin:accounts_player_change", args=[report.player_id])
        return format_html('<a href="{}">{}</a>', page, report.player)

    @admin.action(description="Replace with a neutral name", permissions=["decide"])
    def rename(self, request: HttpRequest, reports: QuerySet[NameReport]) -> None:
        for player in {report.player for report in reports}:
            if _holds_more(player, request):
                words = f"{player} holds permissions that you lack."
                self.message_user(request, words, messages.ERROR)
                continue
            renamed = services.replace_name(player)
            words = f"{player} is now {renamed}."
            self.admin_site.get_model_admin(Player).log_change(request, renamed, words)
            self.message_user(request, words)

    @admin.action(description="Keep the name", permissions=["decide"])
    def keep(self, request: HttpRequest, reports: QuerySet[NameReport]) -> None:
        players = {report.player for report in reports}
        NameReport.objects.filter(player__in=players).delete()
        self.message_user(request, f"Names kept: {len(players)}.")
