import shutil
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import IO, Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from config.data_folder import make_private_folder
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
            backup = _rereadable(sys.stdin.buffer if file == "-" else Path(file).open("rb"))  # noqa: SIM115
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        with backup:
            connect()
            rows = restore_backup(backup, replace)
        migrate()
        if options["verbosity"]:
            self.stdout.write(f"Restored {rows} rows.")


def _rereadable(file: IO[bytes]) -> IO[bytes]:
    """A backup is read to its end before any of it is used, and a pipe can be read only once."""
    if file.seekable():
        return file
    copy = tempfile.TemporaryFile(dir=make_private_folder(settings.DATA_DIR))  # noqa: SIM115
    with file:
        shutil.copyfileobj(file, copy)
    return copy
