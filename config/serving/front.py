"""A front process holds the connections, answers quick requests itself, and relays the rest."""

import asyncio
import contextvars
import os
import pickle
import socket
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, closing
from typing import Any, cast
from wsgiref.types import WSGIApplication

import uvicorn
from django.conf import settings
from rest_framework.exceptions import APIException

from common.slow_work import SlowWorkAhead, refusing_slow_work
from config.api.bodies import ARRIVED, body_limit
from config.api.errors import Interrupted, problem_response
from config.limits.throttles import COUNTED
from config.serving.connection import CONNECTION, Connection
from config.serving.exchange import Head, call, environ_of, head_of
from config.serving.lanes import QUICK_BODY_BYTES, Lane, lane_of
from config.serving.relay import Relay
from config.serving.room import Claim, Room

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

# Longer than a load balancer's usual minute, so that it is the one to close.
IDLE_SECONDS = 75
BACKLOG = 2048


class Front:
    """The ASGI application. Django sees a request only once all of it has come."""

    def __init__(self, application: WSGIApplication, relays: Mapping[Lane, Relay]) -> None:
        self._application = application
        self._relays = relays
        self._room = Room()
        self._threads = ThreadPoolExecutor(settings.WEB_THREADS)
        # Under an event loop, Django keeps its database connection in the context.
        self._context = contextvars.Context()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ, claim = environ_of(scope), Claim(self._room)
        try:
            body = await _read_body(environ, receive, claim)
            if body is None:
                return
            if ARRIVED in scope:
                environ[ARRIVED] = scope[ARRIVED]
            lane = lane_of(scope["method"], scope["path"], len(body))
            if lane is Lane.QUICK:
                if answer := await self._answer_here(environ, body):
                    await _send_whole(send, *answer)
                    return
                lane = Lane.ORDINARY
            claim.grow_to(len(body) + QUICK_BODY_BYTES)
            await self._relay(lane, environ, body, send, scope[CONNECTION])
        except APIException as error:
            await _send_problem(send, error)
        finally:
            claim.release()

    async def _answer_here(self, environ: Message, body: bytes) -> tuple[Head, bytes] | None:
        if settings.WEB_THREADS == 1:
            # Handing over to a thread would cost a quarter of a move, with nothing to overlap.
            return self._context.run(self._answer, environ, body)
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, self._answer, environ, body)

    def _answer(self, environ: Message, body: bytes) -> tuple[Head, bytes] | None:
        """None if the request turns out to be slow."""
        attempt = dict(environ)
        try:
            with refusing_slow_work():
                head, chunks = call(self._application, attempt, body)
        except SlowWorkAhead:
            environ[COUNTED] = attempt.get(COUNTED)
            return None
        with closing(cast(Any, chunks)):
            return head, b"".join(chunks)

    async def _relay(
        self, lane: Lane, environ: Message, body: bytes, send: Send, client: Connection
    ) -> None:
        async with aclosing(self._relays[lane].ask(environ, body)) as frames:
            try:
                head = pickle.loads(await anext(frames))
            except (asyncio.IncompleteReadError, ConnectionError):
                raise Interrupted from None
            await _send_head(send, head)
            async for piece in frames:
                if client.transport.is_closing():
                    return
                await send({"type": "http.response.body", "body": piece, "more_body": True})
        await send({"type": "http.response.body"})


async def _read_body(environ: Message, receive: Receive, claim: Claim) -> bytes | None:
    """None if the client left. Of a body that is too large, Django needs only the length."""
    limit = body_limit(environ["PATH_INFO"])
    if int(environ.get("CONTENT_LENGTH", 0)) > limit:
        return b""
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message["body"]
        if len(body) > QUICK_BODY_BYTES:
            claim.grow_to(len(body))
        if len(body) > limit or not message["more_body"]:
            environ["CONTENT_LENGTH"] = str(len(body))
            return bytes(body) if len(body) <= limit else b""


def _send_head(send: Send, head: Head) -> Awaitable[None]:
    return send({"type": "http.response.start", "status": head.status, "headers": head.headers})


async def _send_whole(send: Send, head: Head, body: bytes) -> None:
    await _send_head(send, head)
    await send({"type": "http.response.body", "body": body})


async def _send_problem(send: Send, error: APIException) -> None:
    response = problem_response(error)
    response["Access-Control-Allow-Origin"] = "*"
    await _send_whole(send, head_of(response), response.content)


def run_front(
    application: WSGIApplication, listener: socket.socket, relays: Mapping[Lane, Relay]
) -> None:
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    config = uvicorn.Config(
        Front(application, relays),
        interface="asgi3",
        http=Connection,
        loop="uvloop",
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        backlog=BACKLOG,
        timeout_keep_alive=IDLE_SECONDS,
    )
    uvicorn.Server(config).run([listener])
