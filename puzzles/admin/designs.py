"""Moderating the gallery. Drafts are private, so staff see only what is published."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from puzzles import pictures
from puzzles.curation import Refused
from puzzles.designs import publishing
from puzzles.designs.models import Design
from puzzles.models import Collection


class CollectionChoice(ActionForm):
    collection = forms.ModelChoiceField(
        Collection.objects.filter(edition=""), required=False, label=" Collection, to add to:"
    )


class ReportedFilter(admin.SimpleListFilter):
    title = "reports"
    parameter_name = "reported"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", "Waiting for staff")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(waiting__gt=0) if self.value() else queryset


class DesignAdmin(admin.ModelAdmin[Design]):
    list_display = ["picture", "__str__", "by", "reports_waiting", "is_featured", "is_hidden"]
    list_display_links = ["__str__"]
    list_filter = [ReportedFilter, "is_featured", "is_hidden"]
    list_per_page = 25
    search_fields = ["title", "author__username"]
    fields = [
        "picture",
        "title",
        "by",
        "published_at",
        "all_reports",
        "is_featured",
        "is_hidden",
    ]
    readonly_fields = ["picture", "title", "by", "published_at", "all_reports"]
    action_form = CollectionChoice
    actions = ["hide", "show", "feature", "unfeature", "dismiss_reports", "add_to_collection"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Design]:
        """The most reported come first."""
        published = Design.objects.filter(published_at__isnull=False).select_related("author")
        waiting = Count("reports", filter=Q(reports__is_settled=False))
        return published.annotate(waiting=waiting).order_by("-waiting", "-published_at")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        publishing.install_starters()
        return super().changelist_view(request, extra_context)

    def get_view_on_site_url(self, obj: Design | None = None) -> str | None:
        return obj.path if obj and not obj.is_hidden else None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_collect_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["puzzles.change_design", "puzzles.change_collection"])

    def save_model(self, request: HttpRequest, obj: Design, form: Any, change: bool) -> None:
        publishing.moderate(obj, is_featured=obj.is_featured, is_hidden=obj.is_hidden)

    @admin.display
    def picture(self, design: Design) -> SafeString:
        # A picture holds numbers and our own colours, and none of its author's text.
        svg = mark_safe(pictures.svg_of(pictures.bare(design.board.geometry)))
        return format_html('<div class="design-picture">{}</div>', svg)

    @admin.display(description="Author", ordering="author__username")
    def by(self, design: Design) -> str:
        return design.author_name

    @admin.display(ordering="waiting")
    def reports_waiting(self, design: Any) -> int:
        return int(design.waiting)

    @admin.display(description="Reports")
    def all_reports(self, design: Design) -> SafeString:
        reports = design.reports.select_related("reporter").order_by("is_settled", "-created_at")
        rows = (
            (each.reporter.username, " (settled)" * each.is_settled, each.reason)
            for each in reports[:100]
        )
        return format_html_join("", "<p><b><bdi>{}</bdi></b>{}: {}</p>", rows)

    def _decide(
        self, request: HttpRequest, designs: QuerySet[Design], words: str, **flags: bool
    ) -> None:
        for design in designs:
            publishing.moderate(design, **flags)
            self.log_change(request, design, words)
        self.message_user(request, words)

    @admin.action(description="Hide", permissions=["change"])
    def hide(self, request: HttpRequest, designs: QuerySet[Design]) -> None:
        self._decide(request, designs, "Hidden.", is_hidden=True, is_featured=False)

    @admin.action(description="Show again", permissions=["change"])
    def show(self, request: HttpRequest, designs: QuerySet[Design]) -> None:
        self._decide(request, designs, "Shown again.", is_hidden=False)

    @admin.action(description="Feature", permissions=["change"])
    def feature(self, request: HttpRequest, designs: QuerySet[Design]) -> None:
        self._decide(request, designs, "Featured.", is_featured=True)

    @admin.action(description="Stop featuring", permissions=["change"])
    def unfeature(self, request: HttpRequest, designs: QuerySet[Design]) -> None:
        self._decide(request, designs, "No longer featured.", is_featured=False)

    @admin.action(description="Dismiss the reports", permissions=["change"])
    def dismiss_reports(self, request: HttpRequest, designs: QuerySet[Design]) -> None:
        self._decide(request, designs, "Reports dismissed.")

    @admin.action(description="Add to the collection", permissions=["collect"])
    def add_to_collection(self, request: HttpRequest, designs: QuerySet[Design]) -> None:
        # The admin has validated the choice already.
        collection = Collection.objects.filter(pk=request.POST.get("collection") or 0).first()
        if collection is None:
            self.message_user(request, "Choose a collection first.", messages.ERROR)
            return
        for design in designs:
            try:
                publishing.add_to_collection(design, collection)
            except Refused as error:
                self.message_user(request, str(error), messages.ERROR)
            else:
                self.log_change(request, design, f"Put in the collection {collection}.")
                self.message_user(request, f"{design} is now in {collection}.")

    class Media:
        css = {"all": ["puzzles/admin.css"]}
