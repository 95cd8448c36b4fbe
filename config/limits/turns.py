import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from django.conf import settings
from rest_framework.exceptions import Throttled

MAX_WAITING_FOR_ONE_CALLER = 256


class Turns:
    """A caller queues for a lane with one request at a time, so nobody waits behind a flood."""

    def __init__(self) -> None:
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._waiting: Counter[str] = Counter()

    @asynccontextmanager
    async def of(self, caller: str) -> AsyncIterator[None]:
        if settings.THROTTLE and self._waiting[caller] >= MAX_WAITING_FOR_ONE_CALLER:
            raise Throttled(1)
        self._waiting[caller] += 1
        try:
            async with self._locks[caller]:
                yield
        finally:
            self._waiting[caller] -= 1
            if not self._waiting[caller]:
                del self._waiting[caller], self._locks[caller]
