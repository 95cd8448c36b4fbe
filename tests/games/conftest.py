from datetime import UTC, datetime

import pytest
import time_machine

from tests.support.factories import player_client


@pytest.fixture
def me(db):
    return player_client()


@pytest.fixture
def other(db):
    return player_client()


@pytest.fixture
def clock(monkeypatch):
    """A stopped clock at noon on 2027-03-10."""
    # Otherwise it would lose against the monotonic clock, as one that was set back does.
    monkeypatch.setattr("games.clock.BOOT", "")
    with time_machine.travel(datetime(2027, 3, 10, 12, tzinfo=UTC), tick=False) as traveller:
        yield traveller
