"""The names that programs may rely on, as a release recorded them and as they are now."""

from celery import current_app
from django.apps import apps
from django.conf import settings
from django.core.management import get_commands, load_command_class

APPS = ("accounts", "config", "games", "leaderboards", "puzzles")


def operator_names():
    """Settings, tasks, the flags of commands, and the fields of models."""
    current_app.loader.import_default_modules()
    names = {f"setting {name}" for name in dir(settings) if name.isupper()}
    names |= {f"task {name}" for name in current_app.tasks if name.startswith(APPS)}
    for command, app in get_commands().items():
        if app in APPS:
            parser = load_command_class(app, command).create_parser("surefoot", command)
            flags = (flag for each in parser._actions for flag in each.option_strings or [""])
            names |= {f"command {command} {flag}".strip() for flag in flags}
    for model in apps.get_models():
        if model._meta.app_label in APPS:
            names |= {f"field {model._meta.label}.{each.name}" for each in model._meta.get_fields()}
    return names
