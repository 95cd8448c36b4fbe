import logging
import time
from collections.abc import Callable, Mapping

from config.serving.group import ProcessGroup

logger = logging.getLogger(__name__)

GRACE_SECONDS = 4
# A child that keeps dying is started no more often than this.
RESTART_SECONDS = 3


class Supervisor:
    """Keeps one process running for each role."""

    def __init__(self, roles: Mapping[str, Callable[[], ProcessGroup]]) -> None:
        self._roles = roles
        self._next_start = dict.fromkeys(roles, 0.0)
        self.children: dict[str, ProcessGroup] = {}

    def tend(self) -> None:
        for role, start in self._roles.items():
            child = self.children.get(role)
            if child and not child.is_running():
                self.children.pop(role).close()
                status = child.process.returncode
                logger.error("The %s process ended with status %s. Restarting it.", role, status)
            if role not in self.children and time.monotonic() >= self._next_start[role]:
                self._next_start[role] = time.monotonic() + RESTART_SECONDS
                self.children[role] = start()

    def stop(self) -> None:
        deadline = time.monotonic() + GRACE_SECONDS
        for child in self.children.values():
            child.process.terminate()
        for child in self.children.values():
            child.close(deadline - time.monotonic())
