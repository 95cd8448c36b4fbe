"""Pushing what changes. A front reads each topic once for all its watchers, when there is news."""

import asyncio
import logging
import math
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Protocol

from rest_framework.exceptions import APIException

from accounts.models import Player
from common.languages import ENGLISH
from common.news import BEAT_SECONDS, next_beat
from common.rows import OUTAGES
from games.live.commits import in_thread
from games.races.watching import WatchedRace

logger = logging.getLogger(__name__)

Message = dict[str, Any]

# How long after a beat its news has come.
LAG_SECONDS = 0.01
# Time alone changes some things, and news can be lost.
REREAD_SECONDS = 6


class Subject(Protocol):
    """Something to watch. It is made from the value in a `watch` message, which it checks."""

    topic: str

    def read(self, watchers: Sequence[Any]) -> tuple[list[Message | None], float]:
        """In a thread: what to send each `Watcher`, and the seconds until time changes that."""


# By the member that names them, as in {"type": "watch", "race": ID}. Other apps may add theirs.
SUBJECTS: dict[str, Callable[[object], Subject]] = {"race": WatchedRace}


@dataclass(eq=False)
class Watcher:
    player: Player
    asked: Message  # its `watch` message
    site: str  # the address at which it reached us
    send: Callable[[Message], Awaitable[None]]
    refuse: Callable[[Exception], Awaitable[object]]
    language: str = ENGLISH
    # For the subject, which notes here what was last sent. None until then.
    shown: object = None


@dataclass
class _Topic:
    subject: Subject
    watchers: set[Watcher] = field(default_factory=set)
    read_at: float = 0
    due: float = 0
    is_sooner: asyncio.Event = field(default_factory=asyncio.Event)
    task: asyncio.Task[None] | None = None

    def read_by(self, moment: float) -> None:
        if moment < self.due:
            self.due = moment
            self.is_sooner.set()

    async def wait(self) -> None:
        while (seconds := self.due - time.monotonic()) > 0:
            self.is_sooner.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self.is_sooner.wait()


class Watching:
    def __init__(self, moves_are_done: asyncio.Event) -> None:
        self._moves_are_done = moves_are_done
        self._topics: dict[str, _Topic] = {}
        # One for each kind, so that no race waits behind the feed's long pages.
        self._threads: dict[type, ThreadPoolExecutor] = defaultdict(lambda: ThreadPoolExecutor(1))
        self._turns: dict[type, asyncio.Lock] = defaultdict(asyncio.Lock)

    def add(self, subject: Subject, watcher: Watcher) -> None:
        topic = self._topics.setdefault(subject.topic, _Topic(subject))
        topic.watchers.add(watcher)
        topic.read_by(0)
        topic.task = topic.task or asyncio.create_task(self._follow(topic))

    def remove(self, name: str, watcher: Watcher) -> None:
        if topic := self._topics.get(name):
            topic.watchers.discard(watcher)

    def hear(self, name: str) -> None:
        """A quiet topic is read at once, and a busy one on the beat."""
        if topic := self._topics.get(name):
            now = time.monotonic()
            is_busy = now < topic.read_at + 2 * BEAT_SECONDS
            topic.read_by(next_beat(now - LAG_SECONDS) + LAG_SECONDS if is_busy else now)

    async def _follow(self, topic: _Topic) -> None:
        while topic.watchers:
            topic.read_at, topic.due = time.monotonic(), math.inf
            seconds = await self._push(topic, list(topic.watchers))
            topic.read_by(time.monotonic() + min(seconds, REREAD_SECONDS))
            await topic.wait()
        del self._topics[topic.subject.topic]

    async def _give_way_to_moves(self, topic: _Topic) -> None:
        """For half a beat at most, since on a busy server moves never end."""
        seconds = topic.read_at + BEAT_SECONDS / 2 - time.monotonic()
        if seconds > 0 and not self._moves_are_done.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._moves_are_done.wait(), seconds)

    async def _push(self, topic: _Topic, watchers: list[Watcher]) -> float:
        kind = type(topic.subject)
        try:
            async with self._turns[kind]:
                await self._give_way_to_moves(topic)
                messages, seconds = await in_thread(
                    self._threads[kind], topic.subject.read, watchers
                )
        except Exception as error:
            if not isinstance(error, (APIException, *OUTAGES)):
                logger.exception("A watched topic could not be read.")
            # A refusal is final. Through a fault, those who have been answered go on watching.
            for watcher in watchers:
                if isinstance(error, APIException) or watcher.shown is None:
                    topic.watchers.discard(watcher)
                    await watcher.refuse(error)
            return 1
        for watcher, message in zip(watchers, messages, strict=True):
            if message and watcher in topic.watchers:
                await watcher.send(message)
        return seconds
