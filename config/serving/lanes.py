"""A slower lane: gunicorn's workers at a lower priority, and a front's way to them."""

import asyncio
import logging
import mmap
import secrets
import socket
import threading
import time
from collections.abc import AsyncGenerator, Iterator
from contextlib import closing
from functools import cached_property
from tempfile import SpooledTemporaryFile
from typing import IO, Any, cast
from wsgiref.types import StartResponse, WSGIEnvironment

import aiohttp
from django.conf import settings
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from yarl import URL

from common.lanes import ARRIVED, COUNTED, Lane
from config.api.errors import Interrupted
from config.limits.throttles import charging_for_work, claimed_caller
from config.limits.turns import Turns
from config.supervisor import name_process
from config.wsgi import application

Headers = list[tuple[str, str]]

# Anyone on the machine can reach a lane's port, so a front proves itself in each request.
KEY = secrets.token_hex(16)
# They describe one connection, or are set anew for the next.
NOT_PASSED_ON = {"connection", "expect", "keep-alive", "server", "transfer-encoding", "upgrade"}
# More of an answer than this waits for its client in a file.
MEMORY_BYTES = 256 * 1024
STOPPED_AFTER_SECONDS = 5


class SlowLane:
    """Made before the fork. Its socket outlives its workers, so requests wait for new ones."""

    def __init__(self, lane: Lane, processes: int) -> None:
        self._lane, self._processes = lane, processes
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._turns = Turns()
        # In shared memory. Asking the lane instead could not tell a busy one from a dead one.
        self._alive_at = memoryview(mmap.mmap(-1, 8)).cast("d")

    def is_running(self) -> bool:
        return time.monotonic() - self._alive_at[0] < STOPPED_AFTER_SECONDS

    def run(self) -> None:
        options = {
            "bind": f"fd://{self._listener.fileno()}",
            "workers": self._processes,
            "post_worker_init": lambda _: threading.Thread(target=self._beat, daemon=True).start(),
            "timeout": 3600,  # an export may be long
            "forwarded_allow_ips": "",  # Django decides which proxies to trust
            "limit_request_line": 0,  # the front has bounded the head
            "limit_request_field_size": 0,
            "logger_class": _DjangoLogging,
            "control_socket_disable": True,
        }
        _Gunicorn(self._answer, options).run()

    def _beat(self) -> None:
        name_process(f"web:{self._lane}")
        while True:
            self._alive_at[0] = time.monotonic()
            time.sleep(1)

    def _answer(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterator[bytes]:
        key, _, client = environ.pop("HTTP_SUREFOOT_FRONT", "").partition(" ")
        if not secrets.compare_digest(key.encode(), KEY.encode()):
            start_response("403 Forbidden", [])
            return
        arrived, environ[COUNTED], environ["REMOTE_ADDR"] = client.split(" ")
        environ[ARRIVED] = float(arrived)
        with charging_for_work(environ, self._lane):
            chunks = application(environ, start_response)
            with closing(cast(Any, chunks)):
                yield from chunks

    async def ask(self, environ: WSGIEnvironment, body: bytes) -> AsyncGenerator[Any, None]:
        """The status and headers, then the body in pieces. No worker waits for a slow reader."""
        parts: asyncio.Queue[Any] = asyncio.Queue()
        with SpooledTemporaryFile(MEMORY_BYTES, dir=str(settings.DATA_DIR)) as spool:
            fetching = asyncio.create_task(self._fetch(environ, body, spool, parts))
            try:
                if head := await parts.get():
                    yield head
                    while piece := await parts.get():
                        spool.seek(piece.start)
                        yield spool.read(len(piece))
                await fetching
            finally:
                fetching.cancel()

    async def _fetch(
        self, environ: WSGIEnvironment, body: bytes, spool: IO[bytes], parts: asyncio.Queue[Any]
    ) -> None:
        sent = {key[5:].replace("_", "-"): environ[key] for key in environ if key[:5] == "HTTP_"}
        client = f"{environ[ARRIVED]} {environ.get(COUNTED, '')} {environ['REMOTE_ADDR']}"
        sent["SUREFOOT-FRONT"] = f"{KEY} {client}"
        sent["CONTENT-TYPE"] = environ.get("CONTENT_TYPE", "")
        url = URL(self._url + environ["RAW_URI"], encoded=True)
        try:
            async with (
                self._turns.of(claimed_caller(environ)),
                self._session.request(
                    environ["REQUEST_METHOD"], url, headers=sent, data=body, allow_redirects=False
                ) as answer,
            ):
                parts.put_nowait((answer.status, passed_on(answer.headers.items())))
                async for data in answer.content.iter_chunked(64 * 1024):
                    start = spool.seek(0, 2)
                    parts.put_nowait(range(start, start + spool.write(data)))
        except (aiohttp.ClientError, OSError):
            raise Interrupted from None
        finally:
            parts.put_nowait(None)

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=self._processes, force_close=True),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
            skip_auto_headers=["Accept", "Accept-Encoding", "User-Agent"],
            auto_decompress=False,
            max_field_size=64 * 1024,
        )


def passed_on(headers: Any) -> Headers:
    return [(name, value) for name, value in headers if name.lower() not in NOT_PASSED_ON]


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, wsgi: object, options: dict[str, Any]) -> None:
        self._wsgi, self._options = wsgi, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> object:
        return self._wsgi


class _DjangoLogging(Logger):  # type: ignore[misc]
    def setup(self, cfg: object) -> None:
        super().setup(cfg)
        self.error_log.handlers, self.error_log.propagate = [], True
        self.error_log.setLevel(logging.ERROR)
