import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from config.database.backup import restore_backup
from config.database.schema import connect, migrate


class Command(BaseCommand):
    help = "Load a backup into the database, whichever kind made it. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="what `backup` wrote, or - for standard input")
        parser.add_argument(
            "--replace", action="store_true", help="overwrite a database that has players"
        )

    def handle(self, *, file: str, replace: bool, **options: Any) -> None:
        try:
            backup = sys.stdin.buffer if file == "-" else Path(file).open("rb")  # noqa: SIM115
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        with backup:
            connect()
            rows = restore_backup(backup, replace)
        migrate()
        if options["verbosity"]:
            self.stdout.write(f"Restored {rows} rows.")
