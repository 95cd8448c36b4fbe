import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import config.website.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Activity",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("new_players", models.PositiveIntegerField(default=0)),
                ("returning_players", models.PositiveIntegerField(default=0)),
                ("games", models.JSONField(default=list, help_text="[[variant, level, count], …]")),
                ("drills", models.PositiveIntegerField(default=0)),
                ("races", models.PositiveIntegerField(default=0)),
                ("counted_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "verbose_name_plural": "activity",
                "default_permissions": ["view"],
            },
        ),
        migrations.CreateModel(
            name="Icon",
            fields=[
                ("size", models.PositiveSmallIntegerField(primary_key=True, serialize=False)),
                ("png", models.TextField(help_text="In base 64.")),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Site",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        default="Surefoot",
                        help_text="In the header, titles, previews and mail.",
                        max_length=30,
                    ),
                ),
                ("logo_digest", models.CharField(blank=True, editable=False, max_length=12)),
                (
                    "contact_email",
                    models.EmailField(
                        blank=True,
                        help_text="It is public.",
                        max_length=254,
                        verbose_name="contact address",
                    ),
                ),
                (
                    "notice",
                    models.CharField(
                        blank=True,
                        help_text="Players see it within five minutes, or once their game is over.",
                        max_length=200,
                    ),
                ),
                (
                    "notice_until",
                    models.DateTimeField(
                        blank=True,
                        help_text="In UTC. Leave it empty to show the notice until you clear it.",
                        null=True,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "site",
                "default_permissions": ["change"],
            },
        ),
        migrations.CreateModel(
            name="Page",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=60)),
                ("slug", models.SlugField(help_text="Its address is /pages/SLUG.")),
                (
                    "language",
                    models.CharField(
                        blank=True,
                        choices=config.website.models.language_choices,
                        help_text="Leave it empty, unless this translates another page with the same slug.",
                        max_length=16,
                    ),
                ),
                (
                    "text",
                    models.TextField(
                        help_text="Markdown, with tables. HTML is shown as text.", max_length=200000
                    ),
                ),
                (
                    "at_registration",
                    models.BooleanField(
                        default=True,
                        help_text="Every page is linked in the footer.",
                        verbose_name="linked at registration",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("slug", "language"), name="one_page_a_language")
                ],
            },
        ),
        migrations.CreateModel(
            name="Link",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("label", models.CharField(max_length=40)),
                (
                    "url",
                    models.URLField(
                        max_length=300,
                        validators=[django.core.validators.URLValidator(["https", "http"])],
                        verbose_name="address",
                    ),
                ),
                (
                    "site",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="links",
                        to="website.site",
                    ),
                ),
            ],
            options={
                "verbose_name": "footer link",
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
    ]
