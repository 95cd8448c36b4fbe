"""Which processes answer which request. A route that is not named here is an ordinary one."""

import re
from enum import StrEnum

# Just parsing a larger body would keep other players' moves waiting.
QUICK_BODY_BYTES = 32 * 1024


class Lane(StrEnum):
    QUICK = "quick"
    ORDINARY = "ordinary"
    HEAVY = "heavy"
    SIGN_IN = "sign-in"
    EXPORT = "export"


# The quick lane is the fronts themselves, at the server's own priority.
NICENESS = {Lane.ORDINARY: 5, Lane.HEAVY: 10, Lane.SIGN_IN: 10, Lane.EXPORT: 10}

_GAME = "/api/v1/games/[^/]+"
ROUTES = {
    Lane.QUICK: [
        f"POST {_GAME}/(moves|resign|pause|resume)/",
        "POST /api/v1/games/",
        f"GET {_GAME}/(|shape/)",
        "GET /api/v1/ping/",
        "GET /(healthz|readyz)",
        "OPTIONS /api/v1/.*",
    ],
    Lane.HEAVY: [
        f"POST {_GAME}/(hint|carry-on)/",
        f"GET {_GAME}/(replay|review|measures|evf)/",
        "POST /api/v1/(games/upload|practice)/",
        "GET /api/schema/",
        r"\w+ /admin/.*",
    ],
    # Each hashes a password: slow, but too short to queue behind replays.
    Lane.SIGN_IN: [
        "POST /api/v1/(auth/(register|login|password|reset/confirm)|me/(email|delete|tokens))/",
    ],
    Lane.EXPORT: ["GET /api/v1/me/export/"],
}
_PATTERNS = {lane: re.compile("|".join(routes)) for lane, routes in ROUTES.items()}


def lane_of(method: str, path: str, body_bytes: int = 0) -> Lane:
    route = f"{'GET' if method == 'HEAD' else method} {path}"
    for lane, pattern in _PATTERNS.items():
        if pattern.fullmatch(route):
            return Lane.ORDINARY if lane is Lane.QUICK and body_bytes > QUICK_BODY_BYTES else lane
    return Lane.ORDINARY
