from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.html import format_html

from config.website import logos
from config.website.models import Icon, Link, Page, Site


class SiteForm(forms.ModelForm[Site]):
    logo = forms.FileField(
        label="New logo",
        required=False,
        help_text="PNG, JPEG, WebP or SVG, of up to 1 MiB. It is fitted into a square.",
    )
    remove_logo = forms.BooleanField(label="Remove the logo", required=False)

    def clean_name(self) -> str:
        """A line break would spoil the subject of a mail."""
        return " ".join(self.cleaned_data["name"].split())

    def clean_logo(self) -> list[Icon]:
        file = self.cleaned_data["logo"]
        if file and file.size > settings.MAX_FILE_BYTES:
            raise forms.ValidationError("A logo may hold at most 1 MiB.")
        return logos.icons_of(file.read()) if file else []

    def clean(self) -> None:
        super().clean()
        notice, until = (self.cleaned_data.get(name) for name in ("notice", "notice_until"))
        is_over = until and until <= timezone.now()
        if notice and "notice" in self.changed_data and is_over:
            self.add_error("notice_until", "This time has passed, so nobody would see the notice.")


class LinkInline(admin.TabularInline[Link, Site]):
    model = Link
    extra = 1
    max_num = 12
    formfield_overrides = {models.URLField: {"assume_scheme": "https"}}

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("website.change_site")

    has_add_permission = has_delete_permission = has_view_permission = has_change_permission


@admin.register(Site)
class SiteAdmin(admin.ModelAdmin[Site]):
    form = SiteForm
    inlines = [LinkInline]
    readonly_fields = ["current_logo"]
    fieldsets = [
        (None, {"fields": ["name", "contact_email", "current_logo", "logo", "remove_logo"]}),
        ("A notice for all players", {"fields": ["notice", "notice_until"]}),
    ]

    class Media:
        css = {"all": ["website/admin.css"]}

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_delete_permission = has_add_permission

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        Site.objects.get_or_create(pk=Site.ID)
        return redirect("admin:website_site_change", Site.ID)

    def save_model(self, request: HttpRequest, obj: Site, form: SiteForm, change: bool) -> None:
        obj.save()
        if form.cleaned_data["logo"] or form.cleaned_data["remove_logo"]:
            logos.set_logo(obj, form.cleaned_data["logo"])

    @admin.display(description="Logo")
    def current_logo(self, site: Site) -> str:
        return format_html('<img src="{}" alt="The logo" width="64" height="64">', site.icon_path())


@admin.register(Page)
class PageAdmin(admin.ModelAdmin[Page]):
    list_display = ["title", "slug", "language", "at_registration"]
    ordering = ["id"]
    prepopulated_fields = {"slug": ["title"]}

    class Media:
        css = {"all": ["website/admin.css"]}
