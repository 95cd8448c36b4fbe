import os
import stat
import sys
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any, BinaryIO

from django.core.management import BaseCommand, CommandError

from config.database.backup import save_backup, stream_backup
from config.database.schema import connect


class Command(BaseCommand):
    help = "Write all data to a new file. Safe while games are being played."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="such as backup.jsonl.gz, or - for standard output")

    def handle(self, *, file: str, **options: Any) -> None:
        connect()
        if file == "-":
            _write_to(sys.stdout.buffer)
            return
        path = Path(file)
        if path.exists():
            raise CommandError(f"{path} already exists.")
        try:
            rows = save_backup(path, stream_backup())
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
        if options["verbosity"]:
            self.stdout.write(f"Wrote {rows} rows to {path}.")


def _write_to(out: BinaryIO) -> None:
    try:
        # The shell makes the file of `backup - > file` for anyone to read.
        status = os.fstat(out.fileno())
        if stat.S_ISREG(status.st_mode) and status.st_uid == os.geteuid():
            os.fchmod(out.fileno(), 0o600)
        with closing(stream_backup()) as pieces:
            out.writelines(pieces)
        out.flush()
    except OSError as error:
        raise CommandError(f"Cannot write the backup: {error.strerror}.") from None
