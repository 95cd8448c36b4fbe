import pytest

from harness.server import Server


@pytest.fixture(scope="module")
def server(database_env):
    with Server(database_env) as server:
        yield server
