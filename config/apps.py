from django.apps import AppConfig

from config import catalogues


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        catalogues.compile_changed()
