from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from puzzles import curation
from puzzles.admin.base import log_for_puzzle
from puzzles.collections import arranging, campaign
from puzzles.models import Collection, Entry, Puzzle


class EntryForm(forms.ModelForm[Entry]):
    def clean_puzzle(self) -> Puzzle:
        puzzle: Puzzle = self.cleaned_data["puzzle"]
        try:
            arranging.hold_for_collection(puzzle)
        except curation.Refused as error:
            raise forms.ValidationError(str(error)) from None
        # A game knows only its board, so that must tell which board comes next.
        if other := puzzle.entries.exclude(pk=self.instance.pk).first():
            raise forms.ValidationError(f"{puzzle} is already in {other.collection}.")
        return puzzle


class EntryInline(admin.TabularInline[Entry, Collection]):
    """Whoever may change a collection may change its boards, unless they are shipped."""

    model = Entry
    form = EntryForm
    fields = ["position", "puzzle", "chapter", "title", "sentence"]
    raw_id_fields = ["puzzle"]
    extra = 1

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entry]:
        return Entry.objects.select_related("puzzle").defer("puzzle__proof", "puzzle__shape")

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        if obj is None:
            return request.user.has_perm("puzzles.add_collection")
        return not obj.edition and request.user.has_perm("puzzles.change_collection")

    has_add_permission = has_delete_permission = has_change_permission


class CollectionAdmin(admin.ModelAdmin[Collection]):
    list_display = ["title", "slug", "boards", "is_published"]
    prepopulated_fields = {"slug": ["title"]}
    inlines = [EntryInline]
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Collection]:
        return super().get_queryset(request).annotate(count=Count("entries")).order_by("id")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        campaign.install()
        return super().changelist_view(request, extra_context)

    @admin.display
    def boards(self, collection: Any) -> int:
        return int(collection.count)

    def get_readonly_fields(self, request: HttpRequest, obj: Collection | None = None) -> list[str]:
        """Players' links hold the slug."""
        return ["slug"] if obj else []

    def get_prepopulated_fields(self, request: HttpRequest, obj: Collection | None = None) -> Any:
        return {} if obj else self.prepopulated_fields

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        # The campaign's slug must be taken before staff can choose one.
        campaign.install()
        return super().get_form(request, obj, *args, **kwargs)

    def has_delete_permission(self, request: HttpRequest, obj: Collection | None = None) -> bool:
        return not (obj and obj.edition) and super().has_delete_permission(request, obj)

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        entries = formset.save(commit=False)
        for entry in formset.deleted_objects:
            entry.delete()
        for puzzle in arranging.arrange(form.instance, entries):
            log_for_puzzle(request, puzzle, f"Put in the collection {form.instance}.")
