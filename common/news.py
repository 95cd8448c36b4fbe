"""Tells every front, on every machine, that a topic such as `race:ID` has changed.

News names the topic and no more: whoever follows it reads the database, and does so every few
seconds anyway. So news that is lost only makes a change show late.
"""

import asyncio
import secrets
import socket
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from typing import Any

import redis
import redis.asyncio
from django.conf import settings
from django.db import transaction
from redis.backoff import NoBackoff
from redis.retry import Retry

RETRY_SECONDS = 1
TOPICS_A_MESSAGE = 40
# Steady changes are told, and read, all together on this beat. One by one they cost far more.
BEAT_SECONDS = 0.5
# Both are inherited by every process of one `serve`.
_SERVER = secrets.token_hex(8)
_inboxes: list[socket.socket] = []


def publish(*topics: str) -> None:
    """Once the transaction, if there is one, has committed. It never waits and never fails."""
    if topics:
        transaction.on_commit(partial(_send, topics))


def next_beat(moment: float) -> float:
    """On `time.monotonic()`, which a machine's processes share."""
    return (moment // BEAT_SECONDS + 1) * BEAT_SECONDS


def _send(topics: tuple[str, ...]) -> None:
    for inbox in _inboxes:
        for start in range(0, len(topics), TOPICS_A_MESSAGE):
            with suppress(OSError):  # its front is behind
                inbox.send(" ".join(topics[start : start + TOPICS_A_MESSAGE]).encode())
    if settings.REDIS:
        _sender().submit(_send_to_other_machines, topics, time.monotonic())


def _send_to_other_machines(topics: tuple[str, ...], made_at: float) -> None:
    # Dropping stale news keeps the queue short while Redis hangs.
    if time.monotonic() - made_at < RETRY_SECONDS:
        with suppress(redis.RedisError):
            _client().publish(_channel(), " ".join([_SERVER, *topics]))


def open_inbox() -> socket.socket:
    """One for each front, before any process is forked."""
    sending, receiving = socket.socketpair(type=socket.SOCK_DGRAM)
    sending.setblocking(False)
    receiving.setblocking(False)
    _inboxes.append(sending)
    return receiving


async def listen(inbox: socket.socket, hear: Callable[[str], None]) -> None:
    """Call `hear` with each topic that is published."""

    def read_inbox() -> None:
        for topic in inbox.recv(4096).decode().split():
            hear(topic)

    asyncio.get_running_loop().add_reader(inbox, read_inbox)
    while settings.REDIS:
        with suppress(redis.RedisError, OSError):
            await _listen_to_other_machines(hear)
        await asyncio.sleep(RETRY_SECONDS)


async def _listen_to_other_machines(hear: Callable[[str], None]) -> None:
    client = redis.asyncio.Redis(**settings.REDIS, health_check_interval=10)
    async with client, client.pubsub(ignore_subscribe_messages=True) as news:
        await news.subscribe(_channel())
        while True:
            if message := await news.get_message(timeout=10):
                server, *topics = message["data"].decode().split()
                for topic in topics if server != _SERVER else ():
                    hear(topic)


def _channel() -> str:
    """Redis's channels span its databases."""
    return f"surefoot:news:{settings.REDIS['db']}"


@cache
def _sender() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1)


@cache
def _client() -> redis.Redis:
    return impatient_redis(settings.REDIS)


def impatient_redis(options: dict[str, Any]) -> redis.Redis:
    no_retry = Retry(NoBackoff(), 0)
    return redis.Redis(**options, socket_timeout=1, socket_connect_timeout=0.25, retry=no_retry)
