import json
from argparse import ArgumentParser
from random import Random, SystemRandom
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from puzzles.engine.generation.generator import generate
from puzzles.engine.notation.records import describe
from puzzles.engine.rules.grades import KIND_GRADES, grade_named
from puzzles.engine.variants import VARIANTS, Kind


class Command(BaseCommand):
    help = "Print verified boards, one a line, as JSON. Needs no database."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        proved = [name for name, variant in VARIANTS.items() if variant.guaranteed]
        parser.add_argument("--variant", required=True, choices=proved)
        parser.add_argument("--level", required=True)
        parser.add_argument(
            "--grade",
            choices=[grade.value for grade in KIND_GRADES],
            help="default: the level's own",
        )
        parser.add_argument("--count", type=int, default=1, help="default: 1")
        parser.add_argument("--seed", help="repeat a run; such boards can be predicted")

    def handle(self, *args: Any, **options: Any) -> None:
        variant = VARIANTS[options["variant"]]
        level = variant.level(options["level"])
        if level is None:
            names = ", ".join(each.name for each in variant.levels)
            raise CommandError(
                f"{variant.title} has no level {options['level']!r}. Choose from: {names}."
            )
        if options["count"] < 0:
            raise CommandError("--count cannot be negative.")
        grade = grade_named(options["grade"] or level.default_grade)
        if grade not in variant.grades_at(level):
            names = ", ".join(variant.grades_at(level))
            raise CommandError(
                f"{variant.title} has no {grade} boards at {level.name}. Choose from: {names}."
            )
        kind = Kind(variant, level, grade)
        random = SystemRandom() if options["seed"] is None else Random(str(options["seed"]))
        for _ in range(options["count"]):
            self.stdout.write(json.dumps(describe(generate(kind, random), grade)))
