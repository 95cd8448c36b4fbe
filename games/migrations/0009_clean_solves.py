import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Exists, OuterRef, Q


def keep_stars_and_slips(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A star was for a win with no hint, begun before any other try at the board was."""
    games = apps.get_model("games", "Game").objects
    games.filter(source="carried_on").update(slips=1)

    is_try = Q(seq__gt=0) | Q(hinted=True) | Q(status__in=["won", "lost", "abandoned"])
    earlier_tries = games.filter(
        is_try,
        player=OuterRef("player"),
        puzzle=OuterRef("puzzle"),
        created_at__lt=OuterRef("finished_at"),
    ).exclude(pk=OuterRef("pk"))
    stars = games.filter(
        ~Exists(earlier_tries), puzzle__state="collected", status="won", hinted=False, slips=0
    )
    solve = apps.get_model("games", "Solve")
    solve.objects.bulk_create((solve(game_id=pk) for pk in stars.values_list("pk", flat=True)), 500)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_dailies_apart"),
    ]

    operations = [
        migrations.CreateModel(
            name="Solve",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="solve",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                (
                    "guesses",
                    models.JSONField(
                        help_text="[[row, col], …]. Null for a star from before guesses counted.",
                        null=True,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="slips",
            field=models.PositiveIntegerField(
                db_default=0, default=0, help_text="The losses that it carried on from."
            ),
        ),
        migrations.RunPython(keep_stars_and_slips, migrations.RunPython.noop),
    ]
