import pytest
import time_machine

from tests.leaderboards.support import utc


@pytest.fixture
def clock(db):
    """Stands still at noon on Wednesday 2031-03-12 until it is moved."""
    with time_machine.travel(utc("2031-03-12 12:00"), tick=False) as traveller:
        yield traveller
