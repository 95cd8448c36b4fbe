import pytest

from puzzles.dailies import scheduling
from puzzles.pool import shelves
from tests.puzzles.boards import EASY, MEDIUM


@pytest.fixture
def no_luck(monkeypatch):
    """The generator runs out of time, as it does for a rare grade on a busy machine."""
    monkeypatch.setattr(shelves, "generate", lambda kind, random, deadline: None)


@pytest.fixture
def two_shelves(monkeypatch, settings):
    monkeypatch.setattr(shelves, "QUICK_KINDS", (EASY, MEDIUM))
    settings.POOL_DEPTH = settings.DEFAULT_GRADE_POOL_DEPTH = 4


@pytest.fixture
def one_kind(monkeypatch):
    monkeypatch.setattr(scheduling, "QUICK_DAILY_KINDS", (EASY,))
