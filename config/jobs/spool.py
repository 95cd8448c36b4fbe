"""A broker that needs no server: a folder for each queue, a file for each message.

It stands in for kombu's filesystem transport, whose reader can pick up a message that is still
being written, and whose shared routing table a crash can leave unreadable.
"""

import logging
import time
import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import virtual
from kombu.utils.json import dumps, loads

from config.data_folder import make_private_folder

logger = logging.getLogger(__name__)


def has_messages(folder: Path, queues: Iterable[str]) -> bool:
    with suppress(OSError):
        return any(_messages_in(folder, queue) for queue in queues)
    return False


def _messages_in(folder: Path, queue: str) -> list[Path]:
    """Oldest first."""
    try:
        return sorted(path for path in (folder / queue).iterdir() if path.suffix == ".json")
    except FileNotFoundError:  # a queue has no folder before its first message
        return []


class Channel(virtual.Channel):
    from_transport_options = ("folder",)
    folder: Path

    def _folder(self, queue: str) -> Path:
        return make_private_folder(self.folder / queue)

    def _messages(self, queue: str) -> list[Path]:
        return _messages_in(self.folder, queue)

    def _put(self, queue: str, message: dict[str, Any], **kwargs: Any) -> None:
        draft = self._folder(queue) / f"{time.time_ns()}-{uuid.uuid4().hex}.draft"
        draft.write_text(dumps(message))
        draft.rename(draft.with_suffix(".json"))

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for path in self._messages(queue):
            try:
                content = path.read_bytes()
                path.unlink()
                return loads(content)
            except FileNotFoundError:
                continue  # another worker took it
            except ValueError:
                logger.warning("Dropped the damaged message %s", path.name)
        raise Empty

    def _size(self, queue: str) -> int:
        return len(self._messages(queue))

    def _purge(self, queue: str) -> int:
        messages = self._messages(queue)
        for path in messages:
            path.unlink(missing_ok=True)
        return len(messages)


class Transport(virtual.Transport):
    Channel = Channel
    driver_type = driver_name = "spool"
    polling_interval = 0.1

    def drain_events(self, connection: Any, timeout: float | None = None, **kwargs: Any) -> None:
        # A worker acknowledges only between two calls, and takes no more messages until it has.
        super().drain_events(connection, timeout=self.polling_interval)
