from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        import_module("games.receivers")
        import_module("games.designs.receivers")
        import_module("games.fairplay.receivers")
        import_module("games.races.receivers")
        import_module("games.training.receivers")
