"""Keeps one core clear for moves.

Priority alone does not: Linux lets a running process finish its tick, of up to 4 ms, and a move
wakes its front three times. So the slow processes stay off one core, where there is more than one.
"""

import mmap
import os
import random
import time
from contextlib import suppress

ALL = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
# Chosen before the fork, and at random, so that a machine's servers do not crowd the same cores.
_CLEAR = random.choice(ALL) if len(ALL) > 1 else None
# Moves come in runs. After this long without one, the workers may have the core too.
QUIET_SECONDS = 5
_moved_at = memoryview(mmap.mmap(-1, 8)).cast("d")  # shared with every fork


def note_moves() -> None:
    _moved_at[0] = time.monotonic()


def is_quiet() -> bool:
    return time.monotonic() - _moved_at[0] > QUIET_SECONDS


def stay_off(pid: int = 0) -> None:
    """For a process's main thread, or else the calling one, and all that it goes on to start."""
    if _CLEAR is not None:
        with suppress(OSError):  # it has ended, or the cores have changed
            os.sched_setaffinity(pid, {*ALL} - {_CLEAR})


def let_back(pid: int = 0) -> bool:
    """Undo `stay_off`, and say whether there was anything to undo."""
    with suppress(OSError):
        if _CLEAR is not None and _CLEAR not in os.sched_getaffinity(pid):
            os.sched_setaffinity(pid, ALL)
            return True
    return False
