"""Starting each role."""

import json
import os
import shutil
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings

from config.data_folder import make_private_folder
from config.serving.address import Address
from config.serving.group import ProcessGroup

ROLES = ("web", "worker", "beat")


def start_worker() -> ProcessGroup:
    return _celery("worker", "--without-gossip", "--without-heartbeat", "--without-mingle")


def start_beat() -> ProcessGroup:
    return _celery("beat")


@contextmanager
def web_starter(address: Address) -> Iterator[Callable[[], ProcessGroup]]:
    """Also holds the folder in which the web processes add up their metrics."""
    folder = settings.DATA_DIR / "run" / f"{socket.gethostname()}-{address.port}"
    shutil.rmtree(folder, ignore_errors=True)
    log_config = make_private_folder(folder) / "logging.json"
    log_config.write_text(json.dumps(settings.LOGGING))
    try:
        yield lambda: _python_module(
            "granian",
            "config.wsgi:application",
            "--interface=wsgi",
            "--no-ws",
            f"--host={address.ip}",
            f"--port={address.port}",
            f"--workers={settings.WEB_PROCESSES}",
            f"--blocking-threads={settings.WEB_THREADS}",
            # It counts open connections, idle ones too, and every player keeps one.
            "--backpressure=8192",
            "--respawn-failed-workers",
            "--workers-kill-timeout=2",
            f"--log-config={log_config}",
            "--log-level=error",
            ALLOWED_HOSTS=",".join([*settings.ALLOWED_HOSTS, address.url_host]),
            PROMETHEUS_MULTIPROC_DIR=str(folder),
        )
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _celery(*arguments: str) -> ProcessGroup:
    # `serve` has run Django's checks already.
    return _python_module("celery", "--app=config", "--quiet", *arguments, CELERY_SKIP_CHECKS="1")


def _python_module(*arguments: str, **variables: str) -> ProcessGroup:
    variables["SUREFOOT_DATA_DIR"] = str(settings.DATA_DIR)
    variables["SUREFOOT_SITE_DIR"] = str(settings.SITE_DIR)
    return ProcessGroup(
        [sys.executable, "-m", *arguments],
        env=os.environ | variables,
        # Celery and Granian import from the working folder before any other.
        cwd=settings.CONFIG_DIR.parent,
    )
