"""Which of the site's languages an answer is worded in."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar

from django.http import HttpRequest
from django.utils import translation

ENGLISH = "en"
LONGEST_HEADER = 200

P = ParamSpec("P")
T = TypeVar("T")


def language_for(accept_language: str) -> str:
    return _negotiate(accept_language[:LONGEST_HEADER])


def in_language(language: str, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Outside this, everything is English: the admin, the commands and the logs."""
    if language == ENGLISH:
        return work(*args, **kwargs)
    with translation.override(language):
        return work(*args, **kwargs)


# Every move asks, and browsers send few different headers.
@lru_cache(maxsize=512)
def _negotiate(accept_language: str) -> str:
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = accept_language
    return translation.get_language_from_request(request)
