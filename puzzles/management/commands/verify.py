import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from puzzles.engine.generation.verification import describe_verdict, verify
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.notation import MAX_PUZ_BYTES, read_board
from puzzles.engine.rules.board import InvalidBoard
from puzzles.engine.variants import VARIANTS


class Command(BaseCommand):
    help = "Say, as JSON, whether a board file can be solved without a guess. Needs no database."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", metavar="FILE", help="a text grid, MBF, RAWVF or .puz; - is standard input"
        )
        parser.add_argument("--variant", required=True, choices=list(VARIANTS))
        parser.add_argument("--start", type=_cell, metavar="ROW,COL", help="counted from 0")

    def handle(self, *args: Any, **options: Any) -> None:
        name = options["file"]
        try:
            board = replace(read_board(_read(name)), start=options["start"])
            verdict = verify(VARIANTS[options["variant"]], board)
        except OSError as error:
            raise CommandError(f"{name}: {error.strerror}.") from error
        except InvalidBoard as error:
            raise CommandError(f"{name}: {error}") from error
        self.stdout.write(json.dumps(describe_verdict(verdict)))


def _cell(text: str) -> Cell:
    try:
        row, col = map(int, text.split(","))
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not ROW,COL, such as 0,0") from None
    return Cell(row, col)


def _read(name: str) -> bytes:
    """One byte past the limit is enough for the reader to refuse the file."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_PUZ_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(MAX_PUZ_BYTES + 1)
