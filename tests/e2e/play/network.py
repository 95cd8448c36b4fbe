"""A connection that the test controls."""

# Only a test that is marked `over_http` sees all its moves here.
MOVES = "**/moves/"
NEW_GAMES = "**/api/v1/games/"


class Held:
    """Keeps the requests to an address from the server, until they are released."""

    def __init__(self, page, pattern):
        self._routes, self._is_holding = [], True
        page.route(pattern, self._hold)

    def _hold(self, route):
        if self._is_holding:
            self._routes.append(route)
        else:
            route.fallback()

    def release(self):
        self._is_holding = False
        for route in self._routes:
            route.fallback()


def add_lag(page, milliseconds):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    unlimited = {"downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send(
        "Network.emulateNetworkConditions", {"offline": False, "latency": milliseconds, **unlimited}
    )


def is_standby(response):
    return response.url.endswith("/games/") and "standby" in (response.request.post_data or "")


def status_of(page, game_id):
    return page.request.get(f"/api/v1/games/{game_id}/").json()["status"]


def my_games(page):
    return page.request.get("/api/v1/games/").json()["results"]
