"""Calls every operation once, the way a client would, and keeps what was said.

Each module here has a `walk(call)`, which starts signed in as the same account.
"""

import json
from importlib import import_module
from pkgutil import iter_modules

from rest_framework.test import APIClient

from config.api.document import operations
from tests.config.api.walkthrough import accounts

# A route's first answer becomes its example, so the plainest cases go first.
FIRST = ["games", "leaderboards"]


class Recorder:
    def __init__(self, document):
        self.client = APIClient()
        self.routes = {
            operation["operationId"]: (method, path)
            for path, method, operation in operations(document)
        }
        self.exchanges = []

    def __call__(self, operation, body=None, query="", **path):
        method, address = self.routes[operation]
        options = {"content_type": "application/octet-stream"} if isinstance(body, bytes) else {}
        response = getattr(self.client, method)(address.format(**path) + query, body, **options)
        is_json = response.get("Content-Type", "").endswith("json")
        answer = json.loads(response.getvalue()) if is_json else None
        self.exchanges.append((operation, body, response.status_code, answer))
        return answer

    def carry(self, token):
        self.client.credentials(HTTP_AUTHORIZATION=f"Bearer {token}")


def walk_through(document):
    call = Recorder(document)
    accounts.arrive(call)
    others = {module.name for module in iter_modules(__path__)} - {"accounts", *FIRST}
    for name in [*FIRST, *sorted(others), "accounts"]:
        call.carry(call.token)
        import_module(f"{__name__}.{name}").walk(call)
    return call.exchanges
