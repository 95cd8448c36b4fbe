"""Lets a request that is usually quick say that this time it is not."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_refusing = ContextVar("refusing_slow_work", default=False)


class SlowWorkAhead(BaseException):
    """Not an `Exception`, so that no error handler takes it for a failure."""


def is_in_quick_lane() -> bool:
    return _refusing.get()


def slow_work_ahead() -> None:
    """Call this before work that would keep other players' moves waiting.

    Beside moves, it ends the request, which then starts again in a process of lower priority. So
    nothing may have been committed yet. Anywhere else it does nothing.
    """
    if is_in_quick_lane():
        raise SlowWorkAhead


@contextmanager
def refusing_slow_work() -> Iterator[None]:
    token = _refusing.set(True)
    try:
        yield
    finally:
        _refusing.reset(token)
