"""Asks the workers to top up the pool."""

import logging
import threading
import time

from celery import current_app
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)

# By name, because the task's module imports the pool.
TOP_UP_TASK = "puzzles.tasks.top_up_pool"
SLOW_TOP_UP_TASK = "puzzles.tasks.top_up_slow_pool"
QUIET_SECONDS = 2

_nudging = {task: threading.Lock() for task in (TOP_UP_TASK, SLOW_TOP_UP_TASK)}


def request_top_up(task: str = TOP_UP_TASK) -> bool:
    """Queue the task, and say whether the broker took it."""
    try:
        current_app.send_task(task)
    except OperationalError:
        logger.warning("The broker is away, so no top-up was queued.")
        return False
    return True


def nudge_workers(task: str = TOP_UP_TASK) -> None:
    """Request a top-up without waiting for the broker, unless this process has just done so."""
    if _nudging[task].acquire(blocking=False):
        threading.Thread(target=_nudge, args=[task], name="pool-nudge", daemon=True).start()


def _nudge(task: str) -> None:
    try:
        request_top_up(task)
        time.sleep(QUIET_SECONDS)
    finally:
        _nudging[task].release()
