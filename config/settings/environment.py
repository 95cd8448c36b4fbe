"""Reading the environment, and the values that several topics share."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from config.limits.rates import parse_rate

YES, NO = ("on", "true", "yes", "1"), ("off", "false", "no", "0")


def text(name: str, default: str = "") -> str:
    """Compose files and shells often pass a variable on as empty, which means "not set"."""
    return os.environ.get(name) or default


def number(name: str, default: int, minimum: int = 1) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < minimum:
        raise ImproperlyConfigured(f"{name} must be a whole number from {minimum}, not {value!r}.")
    return int(value)


def choice(name: str, options: Sequence[str], default: str) -> str:
    value = text(name, default).lower()
    if value not in options:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(options)}, not {value!r}.")
    return value


def switch(name: str, default: bool) -> bool:
    return choice(name, YES + NO, "on" if default else "off") in YES


def decimal(name: str, default: float) -> float:
    value = text(name, str(default))
    if not re.fullmatch(r"\d+(\.\d+)?", value):
        raise ImproperlyConfigured(f"{name} must be a number such as 12.5, not {value!r}.")
    return float(value)


def rate(name: str, default: str) -> str:
    value = text(name, default)
    try:
        parse_rate(value)
    except ImproperlyConfigured as error:
        raise ImproperlyConfigured(f"{name}: {error}") from None
    return value


def url(name: str, *schemes: str) -> str:
    value = text(name)
    starts = tuple(f"{scheme}://" for scheme in schemes)
    if value and not value.startswith(starts):
        # The value is not repeated, because it may hold a password.
        raise ImproperlyConfigured(f"{name} must start with {' or '.join(starts)}")
    return value


CONFIG_DIR = Path(__file__).resolve().parents[1]
DATA_DIR = Path(text("SUREFOOT_DATA_DIR", "data")).expanduser().resolve()
REDIS_URL = url("REDIS_URL", "redis", "rediss")
# Where players reach the site. Empty means the address that each request came to.
PUBLIC_URL = url("SUREFOOT_PUBLIC_URL", "https", "http").rstrip("/")
# How many reverse proxies stand in front. With none, forwarded headers are ignored.
PROXY_COUNT = number("SUREFOOT_PROXY_COUNT", 0, minimum=0)
