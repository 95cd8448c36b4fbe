from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def drop_board_permissions(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    permissions = apps.get_model("auth", "Permission").objects.using(schema_editor.connection.alias)
    permissions.filter(content_type__app_label="puzzles", content_type__model="entry").delete()


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("puzzles", "0003_corner_flag"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="entry",
            options={
                "default_permissions": (),
                "ordering": ["position", "id"],
                "verbose_name": "board",
            },
        ),
        migrations.AlterField(
            model_name="entry",
            name="position",
            field=models.IntegerField(
                blank=True, help_text="Where it should be. Empty puts it last."
            ),
        ),
        migrations.CreateModel(
            name="Turn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.CharField(max_length=16)),
                ("level", models.CharField(max_length=16)),
                ("grade", models.CharField(max_length=16)),
                ("player_id", models.BigIntegerField()),
                ("since", models.DateTimeField()),
                ("asked_at", models.DateTimeField()),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player_id", "variant", "level", "grade"), name="one_turn_a_shelf"
                    )
                ],
            },
        ),
        migrations.RunPython(drop_board_permissions, migrations.RunPython.noop),
    ]
