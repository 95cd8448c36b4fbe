import asyncio
import pickle

from config.serving.back import LENGTH, frame
from config.serving.relay import Relay


def test_one_callers_flood_does_not_get_ahead_of_another_caller(tmp_path_factory):
    address, order = tmp_path_factory.mktemp("lane") / "socket", []

    async def back(reader, writer):
        [length] = LENGTH.unpack(await reader.readexactly(LENGTH.size))
        _, body = pickle.loads(await reader.readexactly(length))
        order.append(body)
        writer.write(frame(body) + frame(b""))
        writer.close()

    async def ask(relay, caller):
        environ = {"HTTP_AUTHORIZATION": caller}
        assert [each async for each in relay.ask(environ, caller.encode())] == [caller.encode()]

    async def flood():
        async with await asyncio.start_unix_server(back, address):
            relay = Relay(address, processes=1)
            await asyncio.gather(*(ask(relay, caller) for caller in ["flood"] * 20 + ["other"]))

    asyncio.run(flood())
    assert order.index(b"other") == 1
