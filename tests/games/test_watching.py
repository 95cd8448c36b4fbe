import asyncio
import math
import threading

from games.live.watching import Watcher, Watching


def test_a_slow_kind_of_subject_holds_up_no_other():
    was_read = threading.Event()

    class Slow:
        topic = "slow"

        def read(self, watchers):
            return [{"overtaken": was_read.wait(10)}], math.inf

    class Quick:
        topic = "quick"

        def read(self, watchers):
            was_read.set()
            return [None], math.inf

    async def first_message():
        sent, moves_are_done = asyncio.Queue(), asyncio.Event()
        moves_are_done.set()
        watching = Watching(moves_are_done)
        for subject in Slow(), Quick():
            watching.add(subject, Watcher(None, {}, "", sent.put, sent.put))
        return await sent.get()

    assert asyncio.run(first_message()) == {"overtaken": True}
