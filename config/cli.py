"""The entry point behind both `manage.py` and `surefoot`."""

import importlib
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        # Django would hide a bad setting behind "Unknown command".
        importlib.import_module(module)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line()
