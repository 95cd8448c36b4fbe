"""A front's way to one lane of back processes."""

import asyncio
import os
import pickle
from collections import Counter, defaultdict
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings
from rest_framework.exceptions import Throttled

from config.limits.throttles import claimed_caller
from config.serving.back import LENGTH, frame

# More of an answer than this waits for its client in a file.
MEMORY_BYTES = 256 * 1024
MAX_WAITING_FOR_ONE_CALLER = 256


class Relay:
    def __init__(self, address: Path, processes: int) -> None:
        self._address = str(address)
        self._places = asyncio.Semaphore(processes)
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._waiting: Counter[str] = Counter()

    async def ask(self, environ: dict[str, Any], body: bytes) -> AsyncGenerator[bytes, None]:
        """The frames of the answer. The back process never waits for the caller to take them."""
        sizes: asyncio.Queue[int] = asyncio.Queue()
        with SpooledTemporaryFile(MEMORY_BYTES, dir=str(settings.DATA_DIR)) as spool:
            fetching = asyncio.create_task(self._fetch(environ, body, spool, sizes))
            try:
                position = 0
                while size := await sizes.get():
                    spool.seek(position)
                    position += size
                    yield spool.read(size)
                await fetching
            finally:
                fetching.cancel()

    async def _fetch(
        self, environ: dict[str, Any], body: bytes, spool: IO[bytes], sizes: asyncio.Queue[int]
    ) -> None:
        try:
            async with self._turn_of(claimed_caller(environ)), self._places:
                reader, writer = await asyncio.open_unix_connection(self._address)
                with closing(writer):
                    writer.write(frame(pickle.dumps((environ, body))))
                    while size := LENGTH.unpack(await reader.readexactly(LENGTH.size))[0]:
                        data = await reader.readexactly(size)
                        spool.seek(0, os.SEEK_END)
                        spool.write(data)
                        sizes.put_nowait(size)
        finally:
            sizes.put_nowait(0)

    @asynccontextmanager
    async def _turn_of(self, caller: str) -> AsyncIterator[None]:
        """A caller queues with one request at a time, so others never wait behind a flood."""
        if settings.THROTTLE and self._waiting[caller] >= MAX_WAITING_FOR_ONE_CALLER:
            raise Throttled(1)
        self._waiting[caller] += 1
        try:
            async with self._turns[caller]:
                yield
        finally:
            self._waiting[caller] -= 1
            if not self._waiting[caller]:
                del self._waiting[caller], self._turns[caller]
