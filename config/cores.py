"""Keeps one core clear for moves.

Priority alone does not: Linux lets a running process finish its tick, of up to 4 ms, and a move
wakes its front three times. So the slow processes stay off one core, where there is more than one.
"""

import os
import random
from contextlib import suppress

ALL = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
# Chosen before the fork, and at random, so that a machine's servers do not crowd the same cores.
_CLEAR = random.choice(ALL) if len(ALL) > 1 else None


def stay_off(pid: int = 0) -> None:
    """For a process's main thread, or else the calling one, and all that it goes on to start."""
    if _CLEAR is not None:
        with suppress(OSError):  # it has ended, or the cores have changed
            os.sched_setaffinity(pid, {*ALL} - {_CLEAR})


def let_back() -> bool:
    """Let the calling thread use the clear core, while moves wait for it. Did it stay off?"""
    if _CLEAR is None or _CLEAR in os.sched_getaffinity(0):
        return False
    with suppress(OSError):
        os.sched_setaffinity(0, ALL)
    return True
