from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def forget_words(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """An upload's words go with its owner's account."""
    games = apps.get_model("games", "Game").objects
    owned = games.filter(source="own_layout", puzzle__isnull=False).values("puzzle")
    uploads = apps.get_model("puzzles", "Puzzle").objects.filter(state="shared", level="custom")
    uploads.exclude(pk__in=owned).update(title="", author="", text="")


class Migration(migrations.Migration):
    dependencies = [("games", "0011_training"), ("puzzles", "0003_corner_flag")]

    operations = [migrations.RunPython(forget_words, migrations.RunPython.noop)]
