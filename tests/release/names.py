"""The names that programs may rely on, as a release recorded them and as they are now."""

import inspect
from enum import Enum
from importlib import import_module

from celery import current_app
from django.apps import apps
from django.conf import settings
from django.core.management import get_commands, load_command_class

APPS = ("accounts", "config", "games", "leaderboards", "puzzles")


def parameters_of(thing):
    """Each as [name, kind, whether it is required], or None if it cannot be called."""
    if not callable(thing) or not (inspect.isroutine(thing) or inspect.isclass(thing)):
        return None
    if inspect.isclass(thing) and issubclass(thing, Enum | Exception):
        return None
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:
        return None
    return [[each.name, each.kind.name, each.default is each.empty] for each in parameters]


def find(name):
    """What `module:Class.member` names."""
    module, _, path = name.partition(":")
    thing = import_module(module)
    for part in path.split("."):
        thing = getattr(thing, part)
    return thing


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
