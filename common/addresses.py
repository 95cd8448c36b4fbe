"""Where a request came from, and where and what the site is."""

import ipaddress
import re
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string
from rest_framework.settings import api_settings

OUR_NAME = "Surefoot"


def site_url(path: str) -> str:
    """A page's address. It stays a path on a site that has not been told its public one."""
    return f"{settings.PUBLIC_URL}{path}"


def site_name() -> str:
    """As its operator has named it."""
    return str(import_string(settings.SITE_NAME_READER)())


def address_of(environ: dict[str, Any]) -> str:
    """The caller's address: the one that the outermost of our proxies saw."""
    proxies, forwarded = api_settings.NUM_PROXIES, environ.get("HTTP_X_FORWARDED_FOR")
    if proxies and forwarded:
        return _subscriber(forwarded.split(",")[-proxies:][0].strip()[:100])
    return _subscriber(environ.get("REMOTE_ADDR", ""))


@lru_cache(maxsize=4096)
def _subscriber(text: str) -> str:
    """One IPv6 subscriber holds a whole /64, which counts as one."""
    # Some proxies add the client's port, which changes with every connection.
    host = re.sub(r"^\[(.*)\](:\d+)?$|^([\d.]+):\d+$", r"\1\3", text)
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)
