from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0015_indexes")]

    operations = [
        migrations.RenameField("game", "board", "shown"),
        migrations.RenameField("game", "first_board", "first_shown"),
    ]
