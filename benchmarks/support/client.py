import json
from http import HTTPStatus
from http.client import HTTPConnection
from time import perf_counter, sleep
from typing import Any


class Client:
    """A guest, as thin as a client can be, so that its own work does not flatter a ratio."""

    def __init__(self, port: int) -> None:
        self._connection = HTTPConnection("127.0.0.1", port)
        self._headers = {"Content-Type": "application/json"}
        self.seconds = 0.0
        self._headers["Authorization"] = f"Bearer {self.call('auth/guest/', {})['token']}"

    def send(self, route: str, body: dict[str, Any] | None = None) -> tuple[int, bytes]:
        """The answer's status and content. `seconds` is then how long it took."""
        method, content = ("GET", None) if body is None else ("POST", _compact(body))
        began = perf_counter()
        self._connection.request(method, f"/api/v1/{route}", content, self._headers)
        response = self._connection.getresponse()
        answer = response.read()
        self.seconds = perf_counter() - began
        return response.status, answer

    def call(self, route: str, body: dict[str, Any] | None = None) -> Any:
        """The answer to a request that must succeed, if need be once the pool has a board."""
        while (reply := self.send(route, body))[0] == HTTPStatus.SERVICE_UNAVAILABLE:
            sleep(0.5)
        status, answer = reply
        if status >= HTTPStatus.BAD_REQUEST:
            raise RuntimeError(f"{route}: {answer.decode()}")
        return json.loads(answer)


def _compact(body: dict[str, Any]) -> bytes:
    return json.dumps(body, separators=(",", ":")).encode()
