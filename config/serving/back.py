"""A back process answers one lane's requests, one at a time, for every front.

Both directions are a run of frames, each after its length. A request is one frame. An answer is
its head, its body in pieces, and an empty frame. The sockets are in a private folder.
"""

import pickle
import socket
import struct
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from io import BufferedRWPair
from typing import Any, cast
from wsgiref.types import WSGIApplication

from config.limits.throttles import charging_for_work
from config.serving.connection import STRIDE_BYTES
from config.serving.exchange import call
from config.serving.lanes import Lane

LENGTH = struct.Struct("I")


def frame(data: bytes) -> bytes:
    return LENGTH.pack(len(data)) + data


def run_back(application: WSGIApplication, lane: Lane, listener: socket.socket) -> None:
    while True:
        front, _ = listener.accept()
        # The front hangs up when its client does.
        with suppress(ConnectionError, struct.error), front, front.makefile("rwb") as stream:
            _answer(application, lane, stream)


def _answer(application: WSGIApplication, lane: Lane, stream: BufferedRWPair) -> None:
    [length] = LENGTH.unpack(stream.read(LENGTH.size))
    environ, body = pickle.loads(stream.read(length))
    with charging_for_work(environ, lane):
        head, chunks = call(application, environ, body)
        with closing(cast(Any, chunks)):
            stream.write(frame(pickle.dumps(head)))
            for piece in _in_strides(chunks):
                stream.write(frame(piece))
        # Before the charge, which may be a round trip to Redis.
        stream.write(frame(b""))
        stream.flush()


def _in_strides(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Small chunks would waste a front's time, and large ones its memory."""
    pending = bytearray()
    for chunk in chunks:
        pending += chunk
        while len(pending) >= STRIDE_BYTES:
            yield bytes(pending[:STRIDE_BYTES])
            del pending[:STRIDE_BYTES]
    if pending:
        yield bytes(pending)
