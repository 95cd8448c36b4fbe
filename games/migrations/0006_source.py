from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def recover_sources(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A game's first reason not to rank always stood, and these were given at its start.

    So a hint, a pause or an outcome can only have marked a daily, or a new board of a level.
    """
    games = apps.get_model("games", "Game").objects
    named = ["custom", "own_layout", "shared", "collection", "race", "carried_on"]
    games.filter(unranked_reason__in=named).update(source=models.F("unranked_reason"))
    games.filter(source="level", daily__isnull=False).update(source="daily")


def forget_wrong_reviews(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """They took a blind first click for Classic's free one. Each is made again on request."""
    reviews = apps.get_model("games", "Review").objects
    reviews.filter(game__start_row=None).exclude(game__variant="classic").delete()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_fair_play"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="source",
            field=models.CharField(
                choices=[
                    ("level", "New board of a level"),
                    ("daily", "Daily"),
                    ("custom", "Custom size"),
                    ("own_layout", "Own layout"),
                    ("shared", "Shared board"),
                    ("collection", "Board of a collection"),
                    ("race", "Race"),
                    ("carried_on", "Carried on from a loss"),
                ],
                db_default="level",
                default="level",
                max_length=16,
            ),
        ),
        migrations.RunPython(recover_sources, migrations.RunPython.noop),
        migrations.RunPython(forget_wrong_reviews, migrations.RunPython.noop),
    ]
