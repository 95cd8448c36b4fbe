import pytest
from django.db import OperationalError, connection


@pytest.fixture
def database_down(db):
    def refuse(*query):
        raise OperationalError

    with connection.execute_wrapper(refuse):
        yield
