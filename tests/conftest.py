"""The suite runs on SQLite, and with TEST_DATABASE=postgres on a throwaway PostgreSQL.

The second run takes only the tests that the database can make a difference to.
"""

import pytest
import time_machine
from django.conf import settings
from httpx._config import DEFAULT_TIMEOUT_CONFIG

from accounts import pending
from harness.services import Postgres, Redis
from puzzles.dailies import scheduling
from puzzles.pool import refill, shelves
from tests.support.environment import ON_POSTGRES
from tests.support.requirements import require_postgres, require_redis

DATABASE_FIXTURES = {"database_env", "db", "transactional_db"}
# Far from the end of a day, a week and a month, and from the hour in which two dailies are open.
WEDNESDAY_NOON = "2027-03-10 12:00Z"

# The server's heavy lanes yield to the other tests, and a busy machine must not look like a fault.
DEFAULT_TIMEOUT_CONFIG.connect = DEFAULT_TIMEOUT_CONFIG.read = DEFAULT_TIMEOUT_CONFIG.write = 90


def pytest_collection_modifyitems(config, items):
    left_out = [item for item in items if not belongs_in_this_run(item)]
    items[:] = filter(belongs_in_this_run, items)
    config.hook.pytest_deselected(items=left_out)


def belongs_in_this_run(item):
    if item.get_closest_marker("postgres"):
        return ON_POSTGRES
    if item.get_closest_marker("sqlite"):
        return not ON_POSTGRES
    uses_database = item.get_closest_marker("django_db") or DATABASE_FIXTURES & {*item.fixturenames}
    return bool(uses_database) or not ON_POSTGRES


@pytest.fixture(autouse=True)
def same_time_of_day(request):
    """A test of the database begins at one moment, whenever it is run. Its clock then runs on."""
    if request.node.get_closest_marker("django_db") or "db" in request.fixturenames:
        with time_machine.travel(WEDNESDAY_NOON):
            yield
    else:
        yield


@pytest.fixture(autouse=True)
def patient_generator(request, monkeypatch):
    """A busy test machine must not turn into an empty pool."""
    if "real_deadlines" not in request.fixturenames:
        monkeypatch.setattr(shelves, "ON_DEMAND_SECONDS", 60)
        monkeypatch.setattr(scheduling, "SCHEDULING_SECONDS", 60)
        monkeypatch.setattr(refill, "TURN_SECONDS", 60)
        monkeypatch.setattr(pending, "REQUEST_SECONDS", 600)


@pytest.fixture
def real_deadlines():
    """Keeps the generator's time limits as they are in the product."""


@pytest.fixture(scope="session")
def postgres_server():
    require_postgres()
    with Postgres() as server:
        yield server


@pytest.fixture
def redis_server():
    require_redis()
    with Redis() as server:
        yield server


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    if ON_POSTGRES:
        server = request.getfixturevalue("postgres_server")
        settings.DATABASES["default"].update(HOST="127.0.0.1", PORT=server.port)


@pytest.fixture(scope="module")
def database_env(request):
    """For `Server(database_env)`: a new database of the kind that this run is on."""
    if not ON_POSTGRES:
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres_server").create_database()}
