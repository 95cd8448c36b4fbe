"""Programs that some tests need. Without one they skip, and under CI=true they fail."""

import os
import shutil
from pathlib import Path
from typing import TypeVar

import pytest

from harness.environment import ROOT, find_chromium
from harness.services import find_postgres

T = TypeVar("T")


def require(found: T | None, reason: str) -> T:
    if found:
        return found
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(f"{reason} Under CI=true that is a failure.", pytrace=False)
    pytest.skip(reason)


def require_chromium() -> str:
    """The path of the browser."""
    return require(find_chromium(), "Chromium is not on PATH, nor named in CHROMIUM.")


def require_postgres() -> None:
    require(find_postgres(), "PostgreSQL's server programs are not installed.")


def require_redis() -> None:
    require(shutil.which("redis-server"), "redis-server is not on PATH.")


def require_site() -> Path:
    """The folder of the built website."""
    site = ROOT / "config" / "site"
    require((site / "index.html").exists(), "The website is not built: run `make install`.")
    return site
