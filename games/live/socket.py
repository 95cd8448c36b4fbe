"""The WebSocket at `live/`: what HTTP does for moves and races, under the same rules and limits."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from http import HTTPStatus
from typing import Any

import orjson
from aiohttp import WSCloseCode, WSMsgType, web
from django.conf import settings
from django.db import Error as DatabaseError
from django.utils import translation
from django.utils.translation import gettext
from rest_framework.exceptions import (
    AuthenticationFailed,
    NotAuthenticated,
    Throttled,
    ValidationError,
)
from rest_framework.settings import api_settings

from accounts.errors import REVOKED
from accounts.models import Player
from accounts.tokens import find_player, find_players
from common.addresses import address_of
from common.api import ServerError, read_id, render
from common.lanes import ARRIVED, COUNTED, QUICK_BODY_BYTES
from common.languages import language_for
from games.api.requests.batches import read_batch
from games.live.api import Handshake
from games.live.commits import CommitQueue, in_thread
from games.live.inbox import Inbox
from games.live.referee import LargeBoard, Submission
from games.live.watching import SUBJECTS, Message, Subject, Watcher, Watching

logger = logging.getLogger(__name__)

HELLO_SECONDS = 10
PING_SECONDS = 25
TOKEN_CHECK_SECONDS = 3
SCOPES = {"moves": "moves", "watch": "polls"}
# After a wait of once or twice this long, what else a client sends is read as it comes.
LONG_WAIT_SECONDS = 0.1
# Beyond this a client that does not read is cut off.
MAX_UNSENT_BYTES = 32 * 1024
MAX_WATCHES = 8

_parser: Any = api_settings.DEFAULT_PARSER_CLASSES[0]()  # type: ignore[operator]


class Sockets:
    """All of one front's, and what they share.

    The front lends them three things: `count` raises Throttled beyond a rate limit, `observe` logs
    and measures, and `forward` has a slower lane answer a request.
    """

    def __init__(
        self,
        commits: CommitQueue,
        count: Callable[[str, str], Awaitable[None]],
        observe: Callable[[str, str, int, float], None],
        forward: Callable[[dict[str, Any], bytes], Awaitable[tuple[int, bytes]]],
    ) -> None:
        self.commits, self.count, self.observe, self.forward = commits, count, observe, forward
        self.watching = Watching(self.commits.is_idle)
        self.hear = self.watching.hear
        self._open: set[Socket] = set()
        self._held: Counter[str] = Counter()

    async def serve(self, request: web.BaseRequest, handshake: Handshake) -> web.StreamResponse:
        address = address_of(handshake.request.META)
        with self.place_for(address, settings.SOCKETS_PER_ADDRESS):
            opened = Socket(self, request, handshake, address)
            self._open.add(opened)
            try:
                return await opened.serve()
            finally:
                self._open.remove(opened)

    @contextmanager
    def place_for(self, holder: str, most: int) -> Iterator[None]:
        if settings.THROTTLE and self._held[holder] >= most:
            raise Throttled(
                PING_SECONDS,
                gettext("At most {most} sockets may be open at once.").format(most=most),
            )
        self._held[holder] += 1
        try:
            yield
        finally:
            self._held[holder] -= 1
            if not self._held[holder]:
                del self._held[holder]

    def close(self) -> None:
        """Each first answers the message that it is working on."""
        for each in self._open:
            each.end(WSCloseCode.SERVICE_RESTART)

    async def run(self) -> None:
        jobs = self.commits.run(), self.commits.keep_telling_races()
        await asyncio.gather(*jobs, self._check_tokens(), self._notice_long_waits())

    async def _notice_long_waits(self) -> None:
        while True:
            before = time.monotonic()
            await asyncio.sleep(LONG_WAIT_SECONDS)
            for each in self._open:
                if 0 < each.busy_since < before:
                    each.inbox.read_ahead()

    async def _check_tokens(self) -> None:
        """A move checks its own, which leaves the sockets that have been quiet."""
        while True:
            await asyncio.sleep(TOKEN_CHECK_SECONDS)
            lately = time.time() - TOKEN_CHECK_SECONDS
            quiet = [(s, s.secret) for s in self._open if s.secret and s.moved_at < lately]
            for start in range(0, len(quiet), 100):
                some = quiet[start : start + 100]
                with suppress(DatabaseError):
                    players = await in_thread(None, find_players, {secret for _, secret in some})
                    for each, secret in some:
                        if secret not in players:
                            await each.refuse(None, AuthenticationFailed(REVOKED))


class Socket:
    """One client's. Its messages are answered one at a time, in order."""

    def __init__(
        self, sockets: Sockets, request: web.BaseRequest, handshake: Handshake, address: str
    ) -> None:
        self._sockets, self._request, self._handshake = sockets, request, handshake
        self._address = address
        self._wire = web.WebSocketResponse(
            heartbeat=PING_SECONDS,
            timeout=1,
            compress=False,
            max_msg_size=QUICK_BODY_BYTES,
            decode_text=False,
        )
        self._wire.headers["Server"] = "Surefoot"
        self.inbox = Inbox(request, self._wire)
        self._listening: asyncio.Task[None] | None = None
        self.busy_since = 0.0  # while it answers a message
        self._watches: dict[str, Watcher] = {}
        self._place = ExitStack()
        self._player: Player | None = None
        self._close_code: int | None = None
        self.secret, self.moved_at = "", 0.0
        self._language = language_for(request.headers.get("Accept-Language", ""))

    @property
    def _caller(self) -> str:
        """Whose limits its messages count against."""
        return str(self._player.pk) if self._player else self._address

    async def serve(self) -> web.WebSocketResponse[Any]:
        translation.activate(self._language)  # for this task alone, and those that it starts
        await self._wire.prepare(self._request)
        seconds = min(HELLO_SECONDS, settings.CLIENT_SECONDS)
        deadline = asyncio.get_running_loop().call_later(seconds, self._end_if_nameless)
        try:
            if self._handshake.cookie:
                # A stale cookie must not stand in the way of a token.
                with suppress(AuthenticationFailed, Throttled, DatabaseError):
                    await self._sign_in(self._handshake.cookie)
            async with asyncio.TaskGroup() as group:  # a task of its own, which `end` may cancel
                self._listening = group.create_task(self._listen())
        finally:
            deadline.cancel()
            self.inbox.close()
            self._place.close()
            self._unwatch(*self._watches)
        await self._wire.close(code=self._close_code or WSCloseCode.OK, drain=False)
        return self._wire

    def end(self, code: int) -> None:
        self._close_code = self._close_code or code
        if self._listening and not self.busy_since:
            self._listening.cancel()

    def _end_if_nameless(self) -> None:
        if not self._player:
            self.end(WSCloseCode.POLICY_VIOLATION)

    async def _listen(self) -> None:
        while not self._close_code and (received := await self.inbox.take()):
            self.busy_since = time.monotonic()
            await self._answer(*received)
            self.busy_since = 0

    async def _answer(self, data: bytes, arrived: float) -> None:
        message: Message = {}
        try:
            try:
                message = _parser.read(data)
            finally:
                kind = str(message.get("type"))
                await self._sockets.count(SCOPES.get(kind, "other"), self._caller)
            match kind, self._player:
                case "hello", _:
                    await self._hello(message)
                case _, None:
                    raise NotAuthenticated(gettext("Send hello first."))
                case "moves", _:
                    await self._move(message, data, arrived)
                case "watch", player:
                    self._watch(player, message)
                case "unwatch", _:
                    self._unwatch(_subject_of(message).topic)
                case _:
                    raise ValidationError(
                        {"type": gettext("Use one of hello, moves, watch, unwatch.")}
                    )
        except Exception as error:
            status = await self.refuse(message.get("id"), error)
        else:
            status = 200
        if kind == "moves":
            self._sockets.observe("MOVES", "/api/v1/live/", status, arrived)

    async def _hello(self, message: Message) -> None:
        # A page cannot set a socket's headers, and its player may have chosen another language.
        if isinstance(language := message.get("language"), str):
            self._language = language_for(language)
            translation.activate(self._language)
        token = message.get("token")
        if token is not None:
            await self._sign_in(str(token))
        elif not self._player:
            if not self._handshake.cookie:
                raise NotAuthenticated(
                    gettext("Send a token. The cookie serves only from the site itself.")
                )
            await self._sign_in(self._handshake.cookie)

    async def _sign_in(self, secret: str) -> None:
        player = await in_thread(None, find_player, secret)
        if player is None:
            raise AuthenticationFailed(REVOKED)
        was_ready, self._player = self._player, None
        self._place.close()
        self._unwatch(*self._watches)
        place = self._sockets.place_for(f"player {player.pk}", settings.SOCKETS_PER_PLAYER)
        self._place.enter_context(place)
        self._player, self.secret = player, secret
        if not was_ready:
            await self.send({"type": "ready"})

    async def _move(self, message: Message, data: bytes, arrived: float) -> None:
        game_id, (seq, moves, ahead) = read_id(message.get("game"), "game"), read_batch(message)
        moment = datetime.fromtimestamp(arrived, UTC)
        batch = Submission(
            self.secret, self._address, game_id, seq, moves, ahead, moment, self._language
        )
        try:
            game: object = await self._sockets.commits.submit(batch)
        except LargeBoard:
            game = await self._forward(f"games/{game_id}/moves/", data, arrived)
        self.moved_at = arrived
        await self.send({"type": "game", "id": message.get("id"), "game": game})

    async def _forward(self, route: str, body: bytes, arrived: float) -> object:
        environ = self._handshake.request.META | {
            "REQUEST_METHOD": "POST",
            "RAW_URI": f"/api/v1/{route}",
            "CONTENT_TYPE": "application/json",
            "HTTP_AUTHORIZATION": f"Bearer {self.secret}",
            "HTTP_ACCEPT_LANGUAGE": self._language,
            ARRIVED: arrived,
            COUNTED: self._caller,
        }
        status, answer = await self._sockets.forward(environ, body)
        if status != HTTPStatus.OK:
            raise Refused(orjson.loads(answer))
        return orjson.Fragment(answer)

    def _watch(self, player: Player, message: Message) -> None:
        subject = _subject_of(message)
        self._unwatch(subject.topic)
        if len(self._watches) >= MAX_WATCHES:
            self._unwatch(next(iter(self._watches)))
        site = self._handshake.request.build_absolute_uri("/")
        watcher = Watcher(
            player,
            message,
            site,
            self.send,
            partial(self.refuse, message.get("id")),
            self._language,
        )
        self._watches[subject.topic] = watcher
        self._sockets.watching.add(subject, watcher)

    def _unwatch(self, *topics: str) -> None:
        for topic in topics:
            if watcher := self._watches.pop(topic, None):
                self._sockets.watching.remove(topic, watcher)

    async def send(self, message: Message) -> None:
        """It never waits for the client."""
        transport = self._request.transport
        if transport and transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            transport.abort()
        elif transport:
            with suppress(ConnectionError):
                await self._wire.send_frame(render(message), WSMsgType.TEXT)

    async def refuse(self, message_id: object, error: Exception) -> int:
        """Send the problem that HTTP would, and return its status."""
        with translation.override(self._language):  # other tasks refuse too
            problem = error.args[0] if isinstance(error, Refused) else self._problem_of(error)
        await self.send({"type": "error", "id": message_id, "problem": problem})
        if problem["status"] == HTTPStatus.UNAUTHORIZED:
            self.end(WSCloseCode.POLICY_VIOLATION)
        elif not self._player:
            is_passing = problem["status"] >= HTTPStatus.TOO_MANY_REQUESTS
            self.end(WSCloseCode.TRY_AGAIN_LATER if is_passing else WSCloseCode.POLICY_VIOLATION)
        return int(problem["status"])

    def _problem_of(self, error: Exception) -> Message:
        handle: Any = api_settings.EXCEPTION_HANDLER
        response = handle(error, {"request": self._handshake.request})
        if response is None:
            logger.error("A message could not be answered.", exc_info=error)
            response = handle(ServerError(), {})
        problem: Message = orjson.loads(response.content)
        if "Retry-After" in response:
            problem["retry_after"] = int(response["Retry-After"])
        return problem


class Refused(Exception):
    """Holds the problem with which a slower lane answered."""


def _subject_of(message: Message) -> Subject:
    for name, subject in SUBJECTS.items():
        if name in message:
            return subject(message[name])
    raise ValidationError(
        gettext("Name what to watch, in one of: {names}.").format(names=", ".join(SUBJECTS))
    )
