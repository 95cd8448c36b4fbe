"""Asks the workers to top up the pool."""

import logging
import threading
import time

from celery import current_app
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)

# By name, because the task's module imports the pool.
TOP_UP_TASK = "puzzles.tasks.top_up_pool"
QUIET_SECONDS = 2

_nudging = threading.Lock()


def request_top_up() -> bool:
    """Queue the task, and say whether the broker took it."""
    try:
        current_app.send_task(TOP_UP_TASK)
    except OperationalError:
        logger.warning("The broker is away, so no top-up was queued.")
        return False
    return True


def nudge_workers() -> None:
    """Request a top-up without waiting for the broker, unless this process has just done so."""
    if _nudging.acquire(blocking=False):
        threading.Thread(target=_nudge, name="pool-nudge", daemon=True).start()


def _nudge() -> None:
    try:
        request_top_up()
        time.sleep(QUIET_SECONDS)
    finally:
        _nudging.release()
