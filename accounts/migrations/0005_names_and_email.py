import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import accounts.names
from accounts.names import name_look


def note_looks(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    players = apps.get_model("accounts", "Player").objects.using(schema_editor.connection.alias)
    for pk, name in list(players.filter(is_guest=False).values_list("pk", "username")):
        players.filter(pk=pk).update(username_look=name_look(name))


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_pending_changes"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="email_confirmed",
            field=models.BooleanField(
                db_default=True,
                default=True,
                help_text="Only a confirmed address can reset the password.",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="username_look",
            field=models.TextField(db_default="", db_index=True, default="", editable=False),
        ),
        migrations.CreateModel(
            name="ReservedName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(max_length=32, validators=[accounts.names.validate_name]),
                ),
                ("name_key", models.TextField(editable=False, unique=True)),
                ("look", models.TextField(db_index=True, editable=False)),
                (
                    "former_holder",
                    models.ForeignKey(
                        editable=False,
                        help_text="Was renamed by staff, and can still sign in with this name.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="former_names",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": ["add", "delete", "view"],
            },
        ),
        migrations.CreateModel(
            name="NameReport",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="name_reports",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reported_names",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "reported name",
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "reporter"), name="one_name_report_each"
                    )
                ],
            },
        ),
        migrations.RunPython(note_looks, migrations.RunPython.noop),
    ]
