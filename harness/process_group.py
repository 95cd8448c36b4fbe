import os
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

# The pipe closes when we end, even by SIGKILL, and the guard then takes its whole group along.
GUARD = ["/bin/sh", "-c", "read _; kill -s KILL 0"]


class ProcessGroup:
    """A command and all that it forks, none of which outlives this process."""

    def __init__(self, command: Sequence[str], **options: Any) -> None:
        self._guard = subprocess.Popen(GUARD, stdin=subprocess.PIPE, process_group=0)
        self.process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, process_group=self._guard.pid, **options
        )

    def close(self, grace: float = 0) -> None:
        """Give the command `grace` seconds to end, then kill whatever is left."""
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(grace)
        if not self._guard.stdin or self._guard.stdin.closed:
            return
        with suppress(PermissionError, ProcessLookupError):
            os.killpg(self._guard.pid, signal.SIGKILL)
        self._guard.stdin.close()
        self._guard.wait()
        self.process.wait()
