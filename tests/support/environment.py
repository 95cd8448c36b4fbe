"""Which database the suite runs on, and an environment free of the developer's settings."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

DATABASE = os.environ.get("TEST_DATABASE") or "sqlite"
if DATABASE not in ("sqlite", "postgres"):
    raise SystemExit(f"TEST_DATABASE must be sqlite or postgres, not {DATABASE!r}.")
ON_POSTGRES = DATABASE == "postgres"

PREFIXES = ("CELERY_", "DJANGO_", "EMAIL_", "GRANIAN_", "PG", "PROMETHEUS_", "SUREFOOT_")
NAMES = {"ALLOWED_HOSTS", "DATABASE_URL", "DEFAULT_FROM_EMAIL", "REDIS_URL", "SECRET_KEY"}


def is_setting(name: str) -> bool:
    return name in NAMES or name.startswith(PREFIXES)


def clean_environment(**settings: str) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not is_setting(name)} | settings
