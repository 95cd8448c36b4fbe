import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import puzzles.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Puzzle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("public_id", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("pooled", "Pooled"),
                            ("dealt", "Dealt"),
                            ("daily", "Daily"),
                            ("reserved", "Reserved"),
                            ("retired", "Retired"),
                            ("shared", "Shared"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "variant",
                    models.CharField(choices=puzzles.models.variant_choices, max_length=16),
                ),
                ("level", models.CharField(choices=puzzles.models.level_choices, max_length=16)),
                (
                    "grade",
                    models.CharField(
                        blank=True, choices=puzzles.models.grade_choices, max_length=16
                    ),
                ),
                ("layout", models.TextField()),
                ("fingerprint", models.BigIntegerField(db_index=True, default=0, editable=False)),
                ("start", models.JSONField(blank=True, help_text="[row, col]", null=True)),
                ("clues", models.JSONField(blank=True, default=list, help_text="[[row, col], …]")),
                ("bbbv", models.PositiveSmallIntegerField(verbose_name="3BV")),
                ("proof", models.JSONField(blank=True, null=True)),
                ("solver_version", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["state", "variant", "level", "grade", "id"], name="puzzle_shelf"
                    )
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("state__in", ["pooled", "daily", "reserved"]), _negated=True),
                            models.Q(
                                models.Q(("grade", ""), _negated=True),
                                ("proof__isnull", False),
                                ("solver_version__isnull", False),
                            ),
                            _connector="OR",
                        ),
                        name="only_proved_boards_are_offered",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Shelf",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "variant",
                    models.CharField(choices=puzzles.models.variant_choices, max_length=16),
                ),
                ("level", models.CharField(choices=puzzles.models.level_choices, max_length=16)),
                ("grade", models.CharField(choices=puzzles.models.grade_choices, max_length=16)),
                ("refilled_at", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "verbose_name": "pool",
                "verbose_name_plural": "pool",
                "default_permissions": ["view", "change"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("variant", "level", "grade"), name="one_shelf_a_kind"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Daily",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField()),
                (
                    "variant",
                    models.CharField(choices=puzzles.models.variant_choices, max_length=16),
                ),
                ("level", models.CharField(choices=puzzles.models.level_choices, max_length=16)),
                (
                    "puzzle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="daily",
                        to="puzzles.puzzle",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "dailies",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("date", "variant", "level"), name="one_daily_a_day"
                    )
                ],
            },
        ),
    ]
