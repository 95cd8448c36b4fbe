"""The entry point behind both `manage.py` and `surefoot`."""

import gc
import importlib
import os
import sys
import tomllib
from importlib import metadata
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError, ProgrammingError


def version() -> str:
    """A checkout need not be installed."""
    project = Path(__file__).parents[1] / "pyproject.toml"
    if project.exists():
        return str(tomllib.loads(project.read_text(encoding="utf-8"))["project"]["version"])
    return metadata.version("surefoot")


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        sys.stdout.write(f"Surefoot {version()}\n")
        return
    if sys.argv[1:2] == ["serve"]:
        gc.disable()  # until it forks: see `Supervisor`
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        # Django would hide a bad setting behind "Unknown command".
        importlib.import_module(module)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    try:
        execute_from_command_line()
    except (OperationalError, ProgrammingError) as error:
        if "--traceback" in sys.argv:
            raise
        cause = str(error).partition("\n")[0]
        sys.exit(
            f"The database is down or not migrated: {cause}\n"
            "Check DATABASE_URL and SUREFOOT_DATA_DIR."
        )
