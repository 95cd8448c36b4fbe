import threading
from types import SimpleNamespace

import pytest
from kombu.exceptions import OperationalError

from puzzles import tasks
from puzzles.pool import shelves, waiting
from tests.puzzles.boards import EASY, store


def wait_for_nudges():
    for thread in threading.enumerate():
        if thread.name == "pool-nudge":
            thread.join()


@pytest.fixture
def broker(monkeypatch):
    """Hangs on every message until it is let go, and then fails."""
    state = SimpleNamespace(sent=[], let_go=threading.Event())

    def send_task(name):
        state.sent.append(name)
        state.let_go.wait(30)
        raise OperationalError

    wait_for_nudges()
    monkeypatch.setattr(waiting, "QUIET_SECONDS", 0)
    monkeypatch.setattr(waiting, "current_app", SimpleNamespace(send_task=send_task))
    yield state
    state.let_go.set()
    wait_for_nudges()


def test_a_hung_broker_holds_up_no_deal_and_is_asked_again_only_afterwards(db, broker):
    boards = [store(seed=seed) for seed in range(6)]
    assert [shelves.deal(EASY) for _ in range(5)] == boards[:5]
    broker.let_go.set()
    wait_for_nudges()
    assert broker.sent == [tasks.top_up_pool.name]

    assert shelves.deal(EASY) == boards[5]
    wait_for_nudges()
    assert len(broker.sent) == 2
