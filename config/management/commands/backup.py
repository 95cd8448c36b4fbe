import os
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from config.database.backup import write_backup
from config.database.schema import connect


class Command(BaseCommand):
    help = "Write all data to a new file. Safe while games are being played."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="such as backup.jsonl.gz, or - for standard output")

    def handle(self, *, file: str, **options: Any) -> None:
        connect()
        if file == "-":
            write_backup(sys.stdout.buffer)
            return
        path = Path(file)
        if path.exists():
            raise CommandError(f"{path} already exists.")
        try:
            # It is private from the start, and gets its name only when it is whole.
            with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder:
                with tempfile.NamedTemporaryFile(dir=folder, delete=False) as draft:
                    rows = write_backup(draft)
                    draft.flush()
                    os.fsync(draft.fileno())
                Path(draft.name).rename(path)
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
        if options["verbosity"]:
            self.stdout.write(f"Wrote {rows} rows to {path}.")
