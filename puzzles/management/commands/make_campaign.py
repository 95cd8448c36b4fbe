import json
from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from puzzles.engine.campaign import DATA, read_stage
from puzzles.engine.campaign.making import briefs, make_board


class Command(BaseCommand):
    help = "Bring the campaign's boards.json into line with its plan.toml. For developers."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slugs", nargs="*", metavar="SLUG", help="make these boards again")
        parser.add_argument("--seed", default="", help="for other boards than the last time")

    def handle(self, *args: Any, **options: Any) -> None:
        plan = briefs()
        if unknown := set(options["slugs"]).difference(brief.slug for brief in plan):
            raise CommandError(f"The plan has no board called {min(unknown)!r}.")
        stages = {each["slug"]: each for each in json.loads(DATA.read_text(encoding="utf-8"))}
        for brief in plan:
            # Players have progress on a board, so it stays for as long as it meets its brief.
            stage = None if brief.slug in options["slugs"] else stages.get(brief.slug)
            if not (stage and brief.is_met_by(read_stage(stage).verified)):
                try:
                    stage = make_board(brief, Random(brief.slug + options["seed"]))
                except ValueError as error:
                    raise CommandError(error) from error
                self.stdout.write(f"Made {brief.slug}.")
            words = {key: getattr(brief, key) for key in ("slug", "chapter", "title", "sentence")}
            stages[brief.slug] = words | stage | words
            # Written after every board, since making them all takes minutes.
            lines = [json.dumps(stages[each.slug]) for each in plan if each.slug in stages]
            DATA.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")
