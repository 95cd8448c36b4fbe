"""Many processes from one start of Django. They share its memory, and are replaced in a moment."""

import gc
import logging
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from pathlib import Path

from django.db import connections

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.5
GRACE_SECONDS = 2


@dataclass
class Fork:
    name: str
    run: Callable[[], object]
    niceness: int = 0  # on top of its parent's
    process: BaseProcess | None = None

    def tend(self) -> None:
        if self.process is None or not self.process.is_alive():
            if self.process and (status := self.process.exitcode):
                logger.error("A %s process ended with status %s. Restarting it.", self.name, status)
            self.process = multiprocessing.get_context("fork").Process(target=self._main)
            self.process.start()
        # Each time, because `serve` lowers a worker's priority once the first boards exist.
        with suppress(PermissionError, ProcessLookupError):
            os.setpriority(os.PRIO_PROCESS, self.process.pid or 0, os.nice(0) + self.niceness)

    def _main(self) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        with suppress(OSError):
            Path("/proc/self/comm").write_text(self.name)  # for `top` and `ps`
        try:
            self.run()
        except Exception:
            # A plain traceback could quote a layout.
            logger.exception("A %s process failed.", self.name)
            sys.exit(1)


def keep_running(forks: Sequence[Fork]) -> None:
    """Until SIGTERM. This process must have no other thread."""
    connections.close_all()
    # The collector would otherwise copy every shared page, and pause a move to look through them.
    gc.freeze()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        while True:
            for fork in forks:
                fork.tend()
            time.sleep(TICK_SECONDS)
    finally:
        _stop([fork.process for fork in forks if fork.process and fork.process.pid])


def _stop(processes: Sequence[BaseProcess]) -> None:
    deadline = time.monotonic() + GRACE_SECONDS
    for process in processes:
        process.terminate()
    for process in processes:
        process.join(max(0, deadline - time.monotonic()))
        process.kill()
