from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError, ProgrammingError
from tqdm import tqdm

from puzzles import refill


class Command(BaseCommand):
    help = "Fill every shelf of the pool to its target. Needs no worker, and is safe beside one."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            added = self._fill(quiet=not options["verbosity"])
        except (OperationalError, ProgrammingError) as error:
            cause = str(error).partition("\n")[0]
            raise CommandError(f"The database is down or not migrated: {cause}") from error
        except KeyboardInterrupt:
            raise CommandError("Stopped. The boards added so far stay.", returncode=130) from None
        if options["verbosity"]:
            self.stdout.write(f"The pool is full. Boards added: {added}.")

    def _fill(self, quiet: bool) -> int:
        added = 0
        with tqdm(unit=" boards", disable=quiet, leave=False) as bar:
            while short := refill.short_shelves():
                # Games and workers change what is missing while this runs.
                bar.total = added + sum(stock.missing for stock in short)
                for stock in short:
                    bar.set_postfix_str(str(stock.kind))
                    count = refill.take_turn(stock)
                    added += count
                    bar.update(count)
        return added
