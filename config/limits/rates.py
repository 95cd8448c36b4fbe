"""How a rate limit is written. The settings check each at the start, so this needs no app."""

import re
from functools import cache

from django.core.exceptions import ImproperlyConfigured

PERIODS = {"s": 1, "m": 60, "h": 3600, "d": 86400}


@cache
def parse_rate(rate: str) -> tuple[int, int]:
    """The allowance and the window in seconds of a rate such as `50/min`."""
    match = re.fullmatch(r"(\d+)/(s|sec|second|m|min|minute|h|hour|d|day)", rate)
    if not match:
        raise ImproperlyConfigured(f"A limit reads like 50/min or 300/hour, not {rate!r}.")
    return int(match[1]), PERIODS[match[2][0]]
