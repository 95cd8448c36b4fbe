import pytest

from puzzles.designs import finishing, publishing


@pytest.fixture(autouse=True)
def no_starters(request, monkeypatch):
    """Proving a dozen boards for every test would take most of the time."""
    if "starters" not in request.fixturenames:
        monkeypatch.setattr(publishing, "starters", dict)


@pytest.fixture
def starters():
    """Keeps the boards that a new site has."""


@pytest.fixture(autouse=True)
def no_worker(monkeypatch):
    """The tests do a job themselves, with `finish_next`."""
    monkeypatch.setattr(finishing, "request_top_up", lambda task: True)
