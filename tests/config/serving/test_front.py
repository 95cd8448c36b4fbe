import asyncio

from config.serving import front
from config.serving.room import Room

GAME = "/api/v1/games/1/"


def application(environ, start_response):
    start_response("200 OK", [])
    return (chunk for chunk in [environ["wsgi.input"].read()])


async def post(app, path, *messages):
    """The status. After its messages, the client stalls."""
    incoming, sent = asyncio.Queue(), []
    for body, more in messages:
        incoming.put_nowait({"type": "http.request", "body": body, "more_body": more})

    async def send(message):
        sent.append(message)

    scope = {"method": "POST", "path": path, "query_string": b"", "headers": [], "client": None}
    await app(scope | {"server": ("localhost", 80), "http_version": "1.1"}, incoming.get, send)
    return sent[0]["status"]


def test_stalled_uploads_take_only_so_much_memory_and_none_that_moves_need(monkeypatch):
    room = Room(free_bytes=200_000)
    monkeypatch.setattr(front, "Room", lambda: room)
    app, most = front.Front(application, {}), (bytes(100_000), True)

    async def crowd():
        stalled = [asyncio.create_task(post(app, GAME, most)) for _ in range(2)]
        await asyncio.sleep(0)
        assert await post(app, GAME, most) == 503
        assert await post(app, f"{GAME}moves/", (b"{}", False)) == 200
        for task in stalled:
            task.cancel()

    asyncio.run(crowd())
    assert room.free_bytes == 200_000
