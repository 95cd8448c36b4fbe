"""Spares most moves a visit to the shared counters.

Of a large allowance, a process counts a few requests in advance and lets them through by itself. A
caller can therefore be refused a little early, but never late.
"""

import threading
import time
from typing import NamedTuple

from config.api.counters import Counters

# A lease is at most this part of an allowance, so a limit under 400 is exact.
PARTS = 200
MAX_REQUESTS = 50
MAX_LEASES = 10_000


class Lease(NamedTuple):
    requests: int
    ends: float


class Leases:
    def __init__(self, counters: Counters) -> None:
        self._counters = counters
        self._held: dict[str, Lease] = {}
        self._lock = threading.Lock()

    def take(self, key: str, allowance: int, window: int) -> float | None:
        """Count one request. Beyond the allowance, return the seconds until the window ends."""
        now = time.monotonic()
        with self._lock:
            lease = self._held.pop(key, None)
            if lease and lease.requests and lease.ends > now:
                self._held[key] = Lease(lease.requests - 1, lease.ends)
                return None
        wanted = min(max(1, allowance // PARTS), MAX_REQUESTS)
        count = self._counters.hit(key, window, wanted)
        granted = min(wanted, allowance - (count.hits - wanted))
        if granted < 1:
            return count.seconds_left
        if granted > 1:
            with self._lock:
                if len(self._held) >= MAX_LEASES:
                    self._held.clear()
                self._held[key] = Lease(granted - 1, now + count.seconds_left)
        return None
