"""Spares most requests a visit to the shared counters."""

import threading
import time
from dataclasses import dataclass

from config.limits.counters import Counters

# A lease is at most this part of an allowance, so a limit under 400 is exact.
PARTS = 200
MAX_REQUESTS = 50
MAX_LEASES = 10_000


@dataclass(slots=True)
class Lease:
    requests: int
    ends: float


class Leases:
    """Of a large allowance, a process counts a few requests in advance and lets them through.

    A caller can therefore be refused a little early, but never late.
    """

    def __init__(self, counters: Counters) -> None:
        self._counters = counters
        self._held: dict[str, Lease] = {}
        self._lock = threading.Lock()

    def take_held(self, key: str) -> bool:
        """Count one request, if that needs no visit."""
        with self._lock:
            if (lease := self._held.get(key)) is None:
                return False
            lease.requests -= 1
            is_valid = lease.ends > time.monotonic()
            if not (is_valid and lease.requests):
                del self._held[key]
            return is_valid

    def holds(self, key: str) -> bool:
        return key in self._held

    def take(self, key: str, allowance: int, window: int) -> float | None:
        """Count one request. Beyond the allowance, return the seconds until the window ends."""
        return None if self.take_held(key) else self.renew(key, allowance, window, used=1)

    def renew(self, key: str, allowance: int, window: int, used: int = 0) -> float | None:
        """Count a few requests in advance, of which `used` have come."""
        now = time.monotonic()
        wanted = min(max(1, allowance // PARTS), MAX_REQUESTS)
        count = self._counters.hit(key, window, wanted)
        granted = min(wanted, allowance - (count.hits - wanted))
        if granted < 1:
            return count.seconds_left
        if granted > used:
            with self._lock:
                if len(self._held) >= MAX_LEASES:
                    self._held.clear()
                # Two threads may renew at once.
                held = self._held.get(key)
                left = held.requests if held and held.ends > now else 0
                self._held[key] = Lease(left + granted - used, now + count.seconds_left)
        return None


class WorkCounter:
    """Work is known only once it is done, so a process adds up small amounts and counts them later.

    It learns that a caller is over the limit when it counts, so it may refuse one request late.
    """

    def __init__(self, counters: Counters) -> None:
        self._counters = counters
        self._uncounted: dict[str, float] = {}
        self._refused_until: dict[str, float] = {}

    def add(self, key: str, amount: float, allowance: int, window: int) -> None:
        if len(self._uncounted) + len(self._refused_until) >= MAX_LEASES:
            self._uncounted, self._refused_until = {}, {}
        uncounted = self._uncounted.pop(key, 0) + amount
        if uncounted < allowance / PARTS:
            self._uncounted[key] = uncounted
            return
        count = self._counters.hit(key, window, round(uncounted))
        if count.hits >= allowance:
            self._refused_until[key] = time.monotonic() + count.seconds_left

    def wait(self, key: str) -> float | None:
        """Beyond the allowance, the seconds until the window ends."""
        seconds = self._refused_until.get(key, 0) - time.monotonic()
        return seconds if seconds > 0 else None
