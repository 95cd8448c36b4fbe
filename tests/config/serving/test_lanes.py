import re

import pytest
from drf_spectacular.generators import EndpointEnumerator

from config.serving.lanes import ROUTES, Lane, lane_of

GAME = "/api/v1/games/4f1c"


@pytest.mark.parametrize(
    ("method", "path", "lane"),
    [
        ("POST", f"{GAME}/moves/", Lane.QUICK),
        ("HEAD", f"{GAME}/", Lane.QUICK),
        ("POST", "/api/v1/games/", Lane.QUICK),
        ("GET", "/api/v1/races/1/", Lane.ORDINARY),
        ("GET", "/api/v1/games/", Lane.ORDINARY),
        ("GET", f"{GAME}/something-new/", Lane.ORDINARY),
        ("POST", f"{GAME}/hint/", Lane.HEAVY),
        ("POST", "/api/v1/auth/login/", Lane.SIGN_IN),
        ("GET", "/api/v1/me/export/", Lane.EXPORT),
    ],
)
def test_a_route_has_its_lane(method, path, lane):
    assert lane_of(method, path) is lane


def test_a_large_body_is_never_parsed_beside_moves():
    assert lane_of("POST", f"{GAME}/moves/", 100_000) is Lane.ORDINARY


def test_every_route_that_the_lanes_name_exists():
    routes = [f"{method} {path}" for path, _, method, _ in EndpointEnumerator().get_api_endpoints()]
    named = [
        name for names in ROUTES.values() for name in names if re.match("[GP].* /api/v1", name)
    ]
    for name in named:
        matches = [route for route in routes if re.fullmatch(name, route)]
        assert len(matches) == name.count("|") + 1, name
