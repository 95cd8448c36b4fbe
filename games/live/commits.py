"""A front's commit queue. Batches that arrive together are saved together, with one flush.

Its thread judges and saves a group. The event loop works out the answers during the flush, and
sends them after it.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar
from uuid import UUID

from django.db import Error as DatabaseError
from django.db import close_old_connections, connection

from common.news import next_beat
from common.rows import flush, flushing_later
from games.live.referee import Answer, LiveGame, Referee, Submission

T = TypeVar("T")
Work = Callable[[], object]

# A larger group would keep its first answer waiting, and on SQLite every other writer.
MAX_GROUP = 256
# Another write costs about this many batches, and may take no more of a group than they do.
BATCHES_A_WRITE = 12
# A group costs as much as ten batches do. So after one of several, the next is not begun too soon:
# this long for each batch beyond the first, up to a limit. A lone player never waits.
GATHER_SECONDS = 0.002
MAX_GATHER_SECONDS = 0.02
# For a group this large the loop stands still, but only so long. See `_wait_for`.
BUSY_GROUP = 12
MAX_STANDSTILL_SECONDS = 0.05
ALONE_THREADS = 2


async def in_thread(threads: Executor | None, work: Callable[..., T], *arguments: object) -> T:
    """Use the database as a request does: through a new connection, if the last one has broken."""

    def run() -> T:
        close_old_connections()
        return work(*arguments)

    return await asyncio.get_running_loop().run_in_executor(threads, run)


class CommitQueue:
    _loop: asyncio.AbstractEventLoop

    def __init__(self, note_moves: Callable[[], None]) -> None:
        self._note_moves = note_moves
        self._batches: list[tuple[Submission, asyncio.Future[Any]]] = []
        self._writes: list[tuple[Work, asyncio.Future[Any]]] = []
        self._has_work, self.is_idle = asyncio.Event(), asyncio.Event()
        self.is_idle.set()
        self._referee = Referee()
        self._thread, self._alone_threads = ThreadPoolExecutor(1), ThreadPoolExecutor(ALONE_THREADS)
        # PostgreSQL can wait for a row's lock beside the group. SQLite has only the one lock.
        self._has_one_lock = connection.vendor == "sqlite"

    async def submit(self, batch: Submission) -> Answer:
        """The game as the API shows it, once the batch is on disk."""
        outcome: Answer | Callable[[], Answer] = await self._add(self._batches, batch)
        return await in_thread(self._alone_threads, outcome) if callable(outcome) else outcome

    def submit_from_thread(self, batch: Submission) -> Answer:
        return asyncio.run_coroutine_threadsafe(self.submit(batch), self._loop).result()

    async def write(self, work: Callable[..., T], *arguments: object) -> T:
        """Make some other short write, where it keeps the moves waiting least."""
        if not self._has_one_lock:
            return await in_thread(None, work, *arguments)
        written: T = await self._add(self._writes, partial(work, *arguments))
        return written

    def _add(self, line: list[Any], entry: Submission | Work) -> asyncio.Future[Any]:
        future = self._loop.create_future()
        if not line:
            self._has_work.set()
            self.is_idle.clear()
        line.append((entry, future))
        return future

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        while await self._has_work.wait():
            began, batches = time.monotonic(), _take(self._batches, MAX_GROUP)
            if batches:
                self._note_moves()
            writes = _take(self._writes, 1 + len(batches) // BATCHES_A_WRITE)
            try:
                outcomes = await self._commit([b for b, _ in batches], [w for w, _ in writes])
            except Exception as error:
                outcomes = [error] * (len(batches) + len(writes))
            for (_, future), outcome in zip([*batches, *writes], outcomes, strict=True):
                if not future.cancelled():
                    is_error = isinstance(outcome, Exception)
                    (future.set_exception if is_error else future.set_result)(outcome)
            if not (self._batches or self._writes):
                self._has_work.clear()
                self.is_idle.set()
            if len(batches) > 2:
                due = began + min(GATHER_SECONDS * (len(batches) - 1), MAX_GATHER_SECONDS)
                await asyncio.sleep(max(due - time.monotonic(), 0.001))  # the loop has its turn

    async def _commit(self, batches: Sequence[Submission], writes: Sequence[Work]) -> list[Any]:
        saving = self._thread.submit(self._save, batches, writes)
        flushing = self._thread.submit(flush)
        is_busy = len(batches) >= BUSY_GROUP
        outcomes = [
            _attempt(outcome.answer) if isinstance(outcome, LiveGame) else outcome
            for outcome in await _wait_for(saving, is_busy)
        ]
        await _wait_for(flushing, is_busy)
        return outcomes

    def _save(self, batches: Sequence[Submission], writes: Sequence[Work]) -> list[object]:
        close_old_connections()
        with flushing_later():
            outcomes = [*(self._referee.decide(batches) if batches else ()), *writes]
            return [
                _attempt(each) if callable(each) and self._has_one_lock else each
                for each in outcomes
            ]

    async def keep_telling_races(self) -> None:
        while True:
            now = time.monotonic()
            await asyncio.sleep(next_beat(now + 0.01) - now)  # a timer may end a little early
            if self._referee.untold:
                with suppress(DatabaseError):
                    await in_thread(self._thread, self._referee.tell_races)

    async def is_large(self, game_id: UUID | None) -> bool:
        """Whether work on this game belongs in a slower lane."""
        if game_id is None:
            return False
        if game_id not in self._referee.known_large:
            with suppress(DatabaseError):  # the work itself will meet it, and report it
                await in_thread(None, self._referee.learn_size, game_id)
        return self._referee.known_large.get(game_id, False)


async def _wait_for(work: Future[T], is_busy: bool) -> T:
    """A busy loop blocks, on purpose. Waking for each message, it would take the interpreter from
    a thread that holds the write lock. Messages wait in the kernel, which notes their arrival.
    """
    if is_busy and wait([work], MAX_STANDSTILL_SECONDS).done:
        return work.result()
    return await asyncio.wrap_future(work)


def _take(line: list[T], most: int) -> list[T]:
    taken, line[:most] = line[:most], []
    return taken


def _attempt(work: Work) -> object:
    try:
        return work()
    except Exception as error:
        return error
