import json
from argparse import ArgumentParser
from typing import Any
from uuid import UUID

from django.core.management import BaseCommand, CommandError

from games.fairplay.screening import recorded_clicks, signals_in
from games.fairplay.signs import is_suspect
from games.models import Game


class Command(BaseCommand):
    help = "Say, as JSON, whether a finished game looks like a program's. It changes nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game_id", type=UUID)

    def handle(self, *, game_id: UUID, **options: Any) -> None:
        game = Game.objects.filter(pk=game_id).first()
        if game is None or not game.is_finished:
            raise CommandError(f"There is no finished game {game_id}.")
        signals = signals_in(game, recorded_clicks(game) if game.layout else [])
        listed = [signal._asdict() for signal in signals]
        self.stdout.write(json.dumps({"suspect": is_suspect(signals), "signals": listed}, indent=2))
