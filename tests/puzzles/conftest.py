import pytest

from puzzles import dailies, pool
from tests.puzzles.boards import EASY, MEDIUM


@pytest.fixture
def no_luck(monkeypatch):
    """The generator runs out of time, as it does for a rare grade on a busy machine."""
    monkeypatch.setattr(pool, "generate", lambda kind, random, deadline: None)


@pytest.fixture
def two_shelves(monkeypatch, settings):
    monkeypatch.setattr(pool, "KINDS", (EASY, MEDIUM))
    settings.POOL_DEPTH = 4


@pytest.fixture
def one_kind(monkeypatch):
    monkeypatch.setattr(dailies, "DAILY_KINDS", (EASY,))
