"""Starting each role."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings

from config.serving.address import Address
from config.serving.group import ProcessGroup

ROLES = ("web", "worker", "beat")
# Metrics are mapped files, and writing to one on a full disk kills the process.
MEMORY_FOLDER = "/dev/shm"


def start_worker() -> ProcessGroup:
    return _python_module("config.serving.worker")


def start_beat() -> ProcessGroup:
    return _python_module("celery", "--app=config", "--quiet", "beat")


@contextmanager
def web_starter(address: Address) -> Iterator[Callable[[], ProcessGroup]]:
    """Also holds the folder for the web processes' sockets and metrics."""
    with tempfile.TemporaryDirectory(prefix="surefoot-", dir=MEMORY_FOLDER) as folder:
        yield lambda: _python_module(
            "config.serving.web",
            *(address.ip, str(address.port), folder),
            ALLOWED_HOSTS=",".join([*settings.ALLOWED_HOSTS, address.url_host]),
            PROMETHEUS_MULTIPROC_DIR=folder,
        )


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
