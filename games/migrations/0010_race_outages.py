from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0009_clean_solves")]

    operations = [
        migrations.AddField("race", "served_at", models.DateTimeField(blank=True, null=True)),
        migrations.AddField("race", "resumed_at", models.DateTimeField(blank=True, null=True)),
        migrations.AddIndex(
            "race",
            models.Index(
                condition=models.Q(("finished_at", None)),
                fields=["starts_at"],
                name="race_unfinished",
            ),
        ),
    ]
