"""Starting each role."""

import fcntl
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings

from config.serving.address import Address
from config.serving.group import ProcessGroup

ROLES = ("web", "worker", "beat")
# Metrics are mapped files, and writing to one on a full disk kills the process.
MEMORY_FOLDER = Path("/dev/shm" if sys.platform == "linux" else tempfile.gettempdir())
PREFIX = "surefoot-web-"


def start_worker() -> ProcessGroup:
    return _python_module("config.serving.worker")


def start_beat() -> ProcessGroup:
    return _python_module("celery", "--app=config", "--quiet", "beat")


@contextmanager
def web_starter(address: Address) -> Iterator[Callable[[], ProcessGroup]]:
    """Also holds the folder for the web processes' sockets and metrics."""
    with _run_folder() as folder:
        yield lambda: _python_module(
            "config.serving.web",
            *(address.ip, str(address.port), folder),
            ALLOWED_HOSTS=",".join([*settings.ALLOWED_HOSTS, address.url_host]),
            PROMETHEUS_MULTIPROC_DIR=folder,
        )


@contextmanager
def _run_folder() -> Iterator[str]:
    """It holds a locked file, so a later start can tell that a killed server left it behind."""
    for left in MEMORY_FOLDER.glob(f"{PREFIX}*"):
        with suppress(OSError), (left / "lock").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(left)
    with (
        tempfile.TemporaryDirectory(prefix=PREFIX, dir=MEMORY_FOLDER) as folder,
        Path(folder, "draft").open("w") as lock,
    ):
        fcntl.flock(lock, fcntl.LOCK_EX)
        Path(lock.name).rename(Path(folder, "lock"))
        yield folder


def _python_module(*arguments: str, **variables: str) -> ProcessGroup:
    variables["SUREFOOT_DATA_DIR"] = str(settings.DATA_DIR)
    variables["SUREFOOT_SITE_DIR"] = str(settings.SITE_DIR)
    # `serve` has run Django's checks already.
    variables["CELERY_SKIP_CHECKS"] = "1"
    return ProcessGroup(
        [sys.executable, "-m", *arguments],
        env=os.environ | variables,
        # Python imports from the working folder before any other.
        cwd=settings.CONFIG_DIR.parent,
    )
