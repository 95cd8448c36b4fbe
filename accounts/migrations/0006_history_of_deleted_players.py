from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import TextField
from django.db.models.functions import Cast


def forget_names(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """The admin's history kept the names of players who were deleted."""
    ids = apps.get_model("accounts", "Player").objects.values(text=Cast("pk", TextField()))
    history = apps.get_model("admin", "LogEntry").objects.filter(
        content_type__app_label="accounts", content_type__model="player"
    )
    history.exclude(object_id__in=ids).update(object_repr="A deleted player", change_message="")


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_names_and_email"),
        ("admin", "0003_logentry_add_action_flag_choices"),
    ]

    operations = [migrations.RunPython(forget_names, migrations.RunPython.noop)]
