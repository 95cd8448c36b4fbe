import pytest
import time_machine
from django.utils import timezone

from tests.support.factories import guest_client, player_client


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


@pytest.fixture
def three():
    return [player_client("ada"), guest_client(), player_client("cy")]
