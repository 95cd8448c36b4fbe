"""A front holds the connections and the games in play, and answers quick views in its threads."""

import asyncio
import gc
import signal
import socket
import sys
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, closing
from functools import partial
from io import BytesIO
from string import punctuation
from typing import Any, cast
from urllib.parse import quote, unquote
from wsgiref.types import StartResponse, WSGIEnvironment

import uvloop
from aiohttp import HttpVersion11, web
from aiohttp.http import HttpProcessingError
from django.conf import settings
from django.utils.translation import gettext
from rest_framework.exceptions import APIException, ParseError

from common.lanes import ARRIVED, DECLINED, IN_FRONT, QUICK_BODY_BYTES, Lane, lane_of
from common.languages import in_language, language_for
from common.news import listen
from common.rows import OUTAGES
from config import cores
from config.api.bodies import body_limit
from config.api.errors import handle_exception
from config.limits.connections import STRIDE_BYTES, Deadlines, MemoryBudget
from config.limits.throttles import claimed_caller, count_message
from config.limits.turns import Turns
from config.monitoring.probes import PROBE_LANES, STOPPED_LANES
from config.monitoring.requests import observe
from config.serving.address import Address
from config.serving.lanes import Headers, SlowLane, passed_on
from config.wsgi import application
from games.live.api import COMMITS, HANDSHAKE
from games.live.commits import CommitQueue, in_thread
from games.live.inbox import ArrivalClock
from games.live.socket import Sockets
from games.races import outages

# How long the requests in flight have to end after SIGTERM.
GRACE_SECONDS = 15


def run_front(address: Address, lanes: Mapping[Lane, SlowLane], inbox: socket.socket) -> None:
    gc.set_threshold(2000, 0, 500)  # often, so that each pause is short: it holds every move
    sys.setswitchinterval(0.001)  # a thread waits this long after each statement, if others work
    uvloop.run(Front(lanes).serve(address, inbox))


class Front:
    """Django sees a request only once all of it has come."""

    def __init__(self, lanes: Mapping[Lane, SlowLane]) -> None:
        self._lanes = lanes
        self._deadlines, self._memory, self._turns = Deadlines(), MemoryBudget(), Turns()
        self._commits = CommitQueue(cores.note_moves)
        self._sockets = Sockets(self._commits, count_message, observe, self._forward)
        self._stopping = asyncio.Event()
        self._in_flight = 0

    async def serve(self, address: Address, inbox: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        loop.set_default_executor(ThreadPoolExecutor(settings.WEB_THREADS))
        loop.add_signal_handler(signal.SIGTERM, self._stopping.set)
        server = web.Server(self._handle, access_log=None, auto_decompress=False, max_headers=64)
        accept = partial(self._deadlines.accept, server)
        listening = await loop.create_server(accept, sock=address.listen(), backlog=4096)
        async with asyncio.TaskGroup() as group:
            jobs = (
                self._deadlines.enforce(),
                self._sockets.run(),
                outages.keep_noting(partial(in_thread, None)),
                listen(inbox, self._sockets.hear),
            )
            tasks = [group.create_task(job) for job in jobs]
            await self._stopping.wait()
            listening.close()
            self._sockets.close()
            deadline = time.monotonic() + GRACE_SECONDS
            while self._in_flight and time.monotonic() < deadline:
                await asyncio.sleep(0.02)
            for task in tasks:
                task.cancel()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        self._in_flight += 1
        try:
            with self._memory.claim() as hold:
                environ = _environ_of(request)
                body = await self._read_body(request, environ, hold)
                lane = await self._lane_of(environ, body)
                if lane in IN_FRONT:
                    if answer := await self._answer_here(request, environ, body, lane):
                        return answer
                    lane = Lane.ORDINARY
                hold(len(body) + QUICK_BODY_BYTES)
                return await self._relay(request, environ, body, self._lanes[lane])
        except (APIException, *OUTAGES) as error:
            language = language_for(request.headers.get("Accept-Language", ""))
            problem: Any = in_language(language, handle_exception, error, {})
            headers = [*problem.items(), ("Access-Control-Allow-Origin", "*")]
            response = web.Response(status=problem.status_code, body=problem.content)
            return await self._begin(request, response, headers)
        except ConnectionError:
            return web.Response(status=400)  # nobody is there to read it
        finally:
            self._in_flight -= 1
            self._deadlines.expect_request(request.protocol)

    async def _read_body(self, request: web.BaseRequest, environ: Any, hold: Any) -> bytes:
        """Of a body that is too large, Django needs only the length."""
        limit, length, body = body_limit(environ["PATH_INFO"]), request.content_length or 0, b""
        if request.body_exists and length <= limit:
            expects = request.headers.get("Expect", "").lower() == "100-continue"
            if expects and request.version == HttpVersion11:
                await request.writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
            while len(body) <= limit and not request.content.at_eof():
                self._deadlines.expect_stride(request.protocol)
                body += await _read_stride(request)
                hold(len(body) if len(body) > QUICK_BODY_BYTES else 0)
            length = len(body)
        self._deadlines.lift(request.protocol)
        environ |= {"CONTENT_LENGTH": str(length), ARRIVED: ArrivalClock(request.transport).last()}
        return body

    async def _lane_of(self, environ: WSGIEnvironment, body: bytes) -> Lane:
        path = environ["PATH_INFO"]
        if int(environ["CONTENT_LENGTH"]) > body_limit(path):
            return Lane.QUICK  # to be refused at once
        if path in PROBE_LANES:
            environ[STOPPED_LANES] = [n for n, lane in self._lanes.items() if not lane.is_running()]
            return PROBE_LANES[path]
        lane, game_id = lane_of(environ["REQUEST_METHOD"], path)
        if lane not in IN_FRONT:
            return lane
        is_large = len(body) > QUICK_BODY_BYTES or await self._commits.is_large(game_id)
        return Lane.ORDINARY if is_large else lane

    async def _answer_here(
        self, request: web.BaseRequest, environ: WSGIEnvironment, body: bytes, lane: Lane
    ) -> web.StreamResponse | None:
        environ |= {"wsgi.input": BytesIO(body), COMMITS: self._commits}
        if lane is Lane.QUICK:
            loop = asyncio.get_running_loop()
            status, headers, content = await loop.run_in_executor(None, _call_django, environ)
        else:
            async with self._turns.of(claimed_caller(environ)):
                status, headers, content = await self._commits.write(_call_django, environ)
        if DECLINED in environ:
            return None
        if HANDSHAKE in environ and not self._stopping.is_set():
            return await self._sockets.serve(request, environ[HANDSHAKE])
        return await self._begin(request, web.Response(status=status, body=content), headers)

    async def _relay(
        self, request: web.BaseRequest, environ: WSGIEnvironment, body: bytes, lane: SlowLane
    ) -> web.StreamResponse:
        async with aclosing(lane.ask(environ, body)) as parts:
            status, headers = await anext(parts)
            response = await self._begin(request, web.StreamResponse(status=status), headers)
            try:
                async for piece in parts:
                    self._deadlines.expect_stride(request.protocol)
                    await response.write(piece)
                    self._deadlines.lift(request.protocol)
            except APIException:
                self._deadlines.cut_off(request.protocol)  # so that the part cannot pass for whole
            return response

    async def _forward(self, environ: WSGIEnvironment, body: bytes) -> tuple[int, bytes]:
        """A socket's batch on a large board."""
        parts = self._lanes[Lane.ORDINARY].ask(environ, body)
        (status, _), *pieces = [each async for each in parts]
        return status, b"".join(pieces)

    async def _begin(
        self, request: web.BaseRequest, response: web.StreamResponse, headers: Headers
    ) -> web.StreamResponse:
        response.headers.extend([*headers, ("Server", "Surefoot")])
        is_reusable = request.version >= HttpVersion11 and request.content.is_eof()
        if self._stopping.is_set() or not is_reusable:
            response.force_close()
        await response.prepare(request)
        return response


async def _read_stride(request: web.BaseRequest) -> bytes:
    try:
        return await request.content.readexactly(STRIDE_BYTES)
    except asyncio.IncompleteReadError as end:
        return end.partial
    except (web.RequestPayloadError, HttpProcessingError):
        raise ParseError(gettext("The body's chunks are malformed.")) from None


def _environ_of(request: web.BaseRequest) -> WSGIEnvironment:
    target = quote(request.rel_url.raw_path_qs, punctuation, errors="surrogateescape")
    path, _, query = target.partition("?")
    environ = {
        "REQUEST_METHOD": request.method,
        "RAW_URI": target if target.startswith("/") else f"/{target}",
        "PATH_INFO": unquote(path, "latin-1"),
        "QUERY_STRING": query,
        "SERVER_NAME": "localhost",
        "SERVER_PORT": "80",
        "REMOTE_ADDR": request.remote or "",
        "wsgi.url_scheme": "http",
        "wsgi.errors": sys.stderr,
    }
    raw = ((name.decode("latin-1"), text.decode("latin-1")) for name, text in request.raw_headers)
    for name, text in passed_on(raw):
        # X_Forwarded_For would pass for the header that a proxy sets.
        if "_" not in name:
            key = name.upper().replace("-", "_")
            key = key if key in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{key}"
            separator = "; " if key == "HTTP_COOKIE" else ","
            environ[key] = f"{environ[key]}{separator}{text}" if key in environ else text
    return environ


def _call_django(environ: WSGIEnvironment) -> tuple[int, Headers, bytes]:
    head: list[Any] = []
    start_response = cast(StartResponse, lambda *given: head.extend(given))
    with closing(cast(Any, application(environ, start_response))) as chunks:
        return int(head[0][:3]), head[1], b"".join(chunks)
