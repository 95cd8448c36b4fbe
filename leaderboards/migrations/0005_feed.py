from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboards", "0004_dailies_apart"),
    ]

    operations = [
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("record", "A win took first place of all time"),
                            ("daily", "A daily closed"),
                            ("race", "A race finished"),
                            ("design", "A design was published"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "subject",
                    models.CharField(
                        help_text="An id, or a day, variant and level.", max_length=64
                    ),
                ),
                ("at", models.DateTimeField()),
                ("number", models.PositiveBigIntegerField(null=True, unique=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("kind", "subject"), name="announced_once")
                ],
            },
        ),
    ]
