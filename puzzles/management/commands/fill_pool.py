from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError, ProgrammingError
from tqdm import tqdm

from puzzles.pool import refill, slow_refill


class Command(BaseCommand):
    help = "Fill every shelf of the pool to its target. Needs no worker, and is safe beside one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--quick", action="store_true", help="leave out the kinds that take seconds a board"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            added = self._fill(quiet=not options["verbosity"])
            if not options["quick"]:
                added += self._fill_slow(quiet=not options["verbosity"])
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

    def _fill_slow(self, quiet: bool) -> int:
        added = 0
        with tqdm(unit=" slow boards", disable=quiet, leave=False) as bar:
            while short := slow_refill.short_shelves():
                bar.total = added + sum(stock.missing for stock in short)
                bar.set_postfix_str(str(short[0].kind))
                if slow_refill.add_board(short[0].kind):
                    added += 1
                    bar.update()
        return added
