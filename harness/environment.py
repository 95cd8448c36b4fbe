"""An environment free of the developer's settings, and the programs that it offers."""

import os
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

PREFIXES = ("CELERY_", "DJANGO_", "EMAIL_", "PG", "PROMETHEUS_", "SUREFOOT_")
NAMES = {"ALLOWED_HOSTS", "DATABASE_URL", "DEFAULT_FROM_EMAIL", "REDIS_URL", "SECRET_KEY"}


def is_setting(name: str) -> bool:
    return name in NAMES or name.startswith(PREFIXES)


def clean_environment(**settings: str) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not is_setting(name)} | settings


def find_chromium() -> str | None:
    names = [
        os.environ.get("CHROMIUM"),
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
    ]
    return next(filter(None, map(shutil.which, filter(None, names))), None)
