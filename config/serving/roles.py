"""The command line of each role, and the environment that they share."""

import json
import os
import sys
from pathlib import Path

from django.conf import settings

from config.serving.address import Address

ROLES = ("web", "worker", "beat")
CELERY = [sys.executable, "-m", "celery", "--app=config", "--quiet"]
WORKER = [*CELERY, "worker", "--without-gossip", "--without-heartbeat", "--without-mingle"]
BEAT = [*CELERY, "beat"]


def web_command(address: Address, scratch: Path) -> list[str]:
    log_config = scratch / "logging.json"
    log_config.write_text(json.dumps(settings.LOGGING))
    return [
        *(sys.executable, "-m", "granian", "config.wsgi:application"),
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
    ]


def environment(address: Address | None, scratch: Path) -> dict[str, str]:
    hosts = [*settings.ALLOWED_HOSTS, address.url_host] if address else settings.ALLOWED_HOSTS
    return {
        **os.environ,
        "ALLOWED_HOSTS": ",".join(hosts),
        "SUREFOOT_DATA_DIR": str(settings.DATA_DIR),
        "SUREFOOT_SITE_DIR": str(settings.SITE_DIR),
        "PROMETHEUS_MULTIPROC_DIR": str(scratch),
        # `serve` has run the checks, and as root Celery would warn about pickle, which is off.
        "CELERY_SKIP_CHECKS": "1",
        "PYTHONWARNINGS": os.environ.get("PYTHONWARNINGS", "ignore:::celery.platforms"),
    }
