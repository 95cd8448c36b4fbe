from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_privacy_and_token_scopes"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="player",
            options={"permissions": [("bar_player", "Can bar player")], "verbose_name": "player"},
        ),
    ]
