from typing import Self

from django.conf import settings
from django.core.validators import URLValidator
from django.db import DatabaseError, models
from django.utils import timezone
from django.utils.translation import get_language_info

from common.addresses import OUR_NAME

MAX_PAGE_LENGTH = 200_000


def language_choices() -> list[tuple[str, str]]:
    return [(code, get_language_info(code)["name"]) for code, _ in settings.LANGUAGES]


class Site(models.Model):
    """There is one row, or none until the operator first opens it."""

    ID = 1

    name = models.CharField(
        max_length=30, default=OUR_NAME, help_text="In the header, titles, previews and mail."
    )
    logo_digest = models.CharField(max_length=12, blank=True, editable=False)
    contact_email = models.EmailField("contact address", blank=True, help_text="It is public.")
    notice = models.CharField(
        max_length=200,
        blank=True,
        help_text="Players see it within five minutes, or once their game is over.",
    )
    notice_until = models.DateTimeField(
        null=True,
        blank=True,
        help_text="In UTC. Leave it empty to show the notice until you clear it.",
    )

    class Meta:
        verbose_name_plural = "site"
        default_permissions = ["change"]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def current(cls) -> Self:
        return cls.objects.filter(pk=cls.ID).first() or cls(pk=cls.ID)

    @property
    def shown_notice(self) -> str:
        return "" if self.notice_until and self.notice_until <= timezone.now() else self.notice

    def icon_path(self, size: int = 192) -> str:
        return f"/logo-{size}.png?v={self.logo_digest}" if self.logo_digest else f"/icon-{size}.png"


def site_name() -> str:
    """The admin's sign-in page opens even without the database."""
    try:
        return Site.current().name
    except DatabaseError:
        return OUR_NAME


class Icon(models.Model):
    """The logo at one size. It is no file, so that every machine and every backup has it."""

    size = models.PositiveSmallIntegerField(primary_key=True)
    png = models.TextField(help_text="In base 64.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Icon of {self.size} pixels"


class Link(models.Model):
    site = models.ForeignKey(Site, models.CASCADE, related_name="links")
    label = models.CharField(max_length=40)
    url = models.URLField("address", max_length=300, validators=[URLValidator(["https", "http"])])

    class Meta:
        verbose_name = "footer link"
        # That for the site applies.
        default_permissions = ()
        ordering = ["id"]

    def __str__(self) -> str:
        return self.label


class Pages(models.QuerySet["Page"]):
    def in_language(self, language: str) -> list["Page"]:
        """One page for each address: in that language, else for all, else the first written."""
        versions: dict[str, list[Page]] = {}
        for page in self.order_by("id"):
            versions.setdefault(page.slug, []).append(page)
        return [
            min(pages, key=lambda page: (page.language != language, page.language != ""))
            for pages in versions.values()
        ]


class Page(models.Model):
    """The operator's own, such as the terms."""

    title = models.CharField(max_length=60)
    slug = models.SlugField(help_text="Its address is /pages/SLUG.")
    language = models.CharField(
        max_length=16,
        choices=language_choices,
        blank=True,
        help_text="Leave it empty, unless this translates another page with the same slug.",
    )
    text = models.TextField(
        max_length=MAX_PAGE_LENGTH, help_text="Markdown, with tables. HTML is shown as text."
    )
    at_registration = models.BooleanField(
        "linked at registration", default=True, help_text="Every page is linked in the footer."
    )

    objects = Pages.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["slug", "language"], name="one_page_a_language")
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        """Of this very translation."""
        return f"{self.path}?lang={self.language}" if self.language else self.path

    @property
    def path(self) -> str:
        return f"/pages/{self.slug}"


class Activity(models.Model):
    """What was played on one UTC day. It names nobody, and so outlives what it counts."""

    day = models.DateField(primary_key=True)
    new_players = models.PositiveIntegerField(default=0)
    returning_players = models.PositiveIntegerField(default=0)
    games = models.JSONField(default=list, help_text="[[variant, level, count], …]")
    drills = models.PositiveIntegerField(default=0)
    races = models.PositiveIntegerField(default=0)
    counted_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "activity"
        default_permissions = ["view"]

    def __str__(self) -> str:
        return f"Activity of {self.day}"
