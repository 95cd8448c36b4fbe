from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_reviews_in_no_language"),
    ]

    operations = [
        migrations.CreateModel(
            name="DailyTry",
            fields=[
                ("game_id", models.UUIDField(primary_key=True, serialize=False)),
                ("daily", models.DateField(db_index=True)),
                (
                    "address",
                    models.CharField(db_index=True, help_text="A keyed hash.", max_length=64),
                ),
                ("created_at", models.DateTimeField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="game",
            name="ranks_everywhere",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="A daily that was ranked back when those counted on every leaderboard.",
            ),
        ),
    ]
