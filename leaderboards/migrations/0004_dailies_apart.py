from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def keep_listed_wins(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """The game holds the mark too, because scores can be derived from games again."""
    games = apps.get_model("games", "Game").objects
    games.filter(daily__isnull=False, status="won", unranked_reason="").update(
        ranks_everywhere=True
    )
    scores = apps.get_model("leaderboards", "Score").objects
    scores.filter(daily__isnull=False).update(ranks_everywhere=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_dailies_apart"),
        ("leaderboards", "0003_score_history"),
    ]

    operations = [
        migrations.AddField(
            model_name="score",
            name="ranks_everywhere",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.RunPython(keep_listed_wins, migrations.RunPython.noop),
    ]
