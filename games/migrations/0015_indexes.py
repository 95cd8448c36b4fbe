from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0014_designs")]

    operations = [
        migrations.AddIndex("attempt", models.Index(fields=["asked_at"], name="attempt_age")),
        migrations.AddIndex(
            "game",
            models.Index(
                fields=["player"], condition=models.Q(source="imported"), name="game_imports"
            ),
        ),
    ]
