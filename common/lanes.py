"""Which of `serve`'s processes answer a view, so that nothing slow keeps a move waiting.

A view sets `lane = Lane.HEAVY`, or `lanes = {"POST": Lane.HEAVY}` for one method. A view that says
nothing is an ordinary one.
"""

from enum import StrEnum
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.urls import Resolver404, resolve

# Just parsing a larger body would keep other players' moves waiting.
QUICK_BODY_BYTES = 32 * 1024
LONGEST_ROUTE = 200
# In a request's environ: when its last byte came, in epoch seconds; the caller whose rate limit has
# counted it; and that a quick view has left it to the ordinary lane.
ARRIVED = "surefoot.arrived"
COUNTED = "surefoot.counted"
DECLINED = "surefoot.declined"


class Lane(StrEnum):
    # A millisecond or two of work on a game whose clock may be running, or is about to.
    QUICK = "quick"
    # As little, but it writes, and so takes its turn with the moves' commits.
    QUICK_WRITE = "quick write"
    ORDINARY = "ordinary"
    # It may solve, draw or replay a board, or take over about 50 ms in some other way.
    HEAVY = "heavy"
    # It hashes a password: slow, but too short to queue behind replays.
    SIGN_IN = "sign-in"
    EXPORT = "export"


IN_FRONT = (Lane.QUICK, Lane.QUICK_WRITE)


@lru_cache(maxsize=4096)
def _lane_of(method: str, path: str) -> tuple[Lane, UUID | None]:
    try:
        match = resolve(path)
    except Resolver404:
        return Lane.ORDINARY, None
    if path.startswith("/admin/"):
        return Lane.HEAVY, None
    view = getattr(match.func, "view_class", match.func)
    lane = getattr(view, "lanes", {}).get("GET" if method == "HEAD" else method)
    return lane or getattr(view, "lane", Lane.ORDINARY), match.kwargs.get("pk")


def lane_of(method: str, path: str) -> tuple[Lane, UUID | None]:
    """A request's lane, and the `pk` in its path."""
    return _lane_of(method, path) if len(path) < LONGEST_ROUTE else (Lane.ORDINARY, None)


def decline(environ: dict[str, Any]) -> HttpResponse:
    """A quick view's answer to what would not be quick, given before it has changed anything."""
    environ[DECLINED] = True
    return HttpResponse()
