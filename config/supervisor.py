"""Forks every process from one start of Django, so that they share its memory, and tends them."""

import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from pathlib import Path

from django.db import connections

from config import cores

logger = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# A child that keeps dying is started no more often than this.
RESTART_SECONDS = 1


@dataclass
class Child:
    """A process, which leads a group of all that it forks.

    One with `has_work` may end with status 0 to rest. When there is work again, it runs `resume`.
    """

    name: str
    run: Callable[[], object]
    niceness: int = 0  # on top of the supervisor's. With any, it stays off the moves' core.
    grace_seconds: float = 2
    stops_last: bool = False
    has_work: Callable[[], bool] | None = None
    resume: Callable[[], object] | None = None
    process: BaseProcess | None = None
    next_start: float = 0
    has_rested: bool = False
    borrows_core: bool = False
    has_core: bool = True

    def is_due(self) -> bool:
        if self.process or time.monotonic() < self.next_start:
            return False
        return self.has_work() if self.has_work and self.has_rested else True

    def give_way(self, niceness: int) -> None:
        """From the next tick on: be that much nicer, and use the moves' core only if it is free."""
        self.niceness, self.borrows_core = self.niceness + niceness, True

    def take_turns_at_core(self, pid: int) -> None:
        if self.borrows_core and cores.is_quiet():
            cores.let_back(pid)
            self.has_core = True
        elif self.borrows_core and self.has_core:  # once, since it goes back there to write
            cores.stay_off(pid)
            self.has_core = False

    def terminate(self) -> None:
        if self.process:
            self.process.terminate()

    def end(self, deadline: float = 0) -> None:
        if self.process and self.process.pid:
            self.process.join(max(0, deadline - time.monotonic()))
            self.process.kill()
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)


class Supervisor:
    """Its process must have no other thread. Children call `clean_up` if it is killed."""

    def __init__(self, children: Sequence[Child], clean_up: Callable[[], object]) -> None:
        self._children = children
        self._clean_up = clean_up
        # Nothing is written to it. It closes when this process ends, even by SIGKILL.
        self._lifeline, self._held_end = os.pipe()
        connections.close_all()
        # The collector would copy every shared page, and pause a move to look through them. Had it
        # run before, it would have left gaps in them, which each child would copy to fill.
        gc.freeze()
        gc.enable()

    def tend(self) -> None:
        for child in self._children:
            if child.process and not child.process.is_alive():
                if status := child.process.exitcode:
                    logger.error("%s ended with status %s. Restarting it.", child.name, status)
                child.end()
                child.process, child.has_rested = None, not status
            niceness = os.nice(0) + child.niceness
            if child.is_due():
                child.next_start = time.monotonic() + RESTART_SECONDS
                fork = multiprocessing.get_context("fork")
                child.process = fork.Process(target=self._become, args=[child, niceness])
                child.process.start()
            if child.process and child.process.pid:
                with suppress(PermissionError, ProcessLookupError):
                    os.setpriority(os.PRIO_PGRP, child.process.pid, niceness)
                child.take_turns_at_core(child.process.pid)

    def stop(self) -> None:
        for last in (False, True):
            began = time.monotonic()
            children = [child for child in self._children if child.stops_last is last]
            for child in children:
                child.terminate()
            for child in sorted(children, key=lambda child: child.grace_seconds):
                child.end(began + child.grace_seconds)

    def _become(self, child: Child, niceness: int) -> None:
        os.setpgid(0, 0)
        with suppress(PermissionError):
            os.setpriority(os.PRIO_PROCESS, 0, niceness)
        if child.niceness:
            cores.stay_off()
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        os.close(self._held_end)
        threading.Thread(target=self._end_with_supervisor, daemon=True).start()
        name_process(child.name)
        try:
            (child.resume if child.resume and child.has_rested else child.run)()
        except Exception:
            # A plain traceback could quote a layout.
            logger.exception("%s failed.", child.name)
            sys.exit(1)

    def _end_with_supervisor(self) -> None:
        os.read(self._lifeline, 1)
        self._clean_up()
        os.killpg(0, signal.SIGKILL)


def name_process(name: str) -> None:
    """For `top` and `ps`."""
    with suppress(OSError):
        Path("/proc/self/comm").write_text(name)
