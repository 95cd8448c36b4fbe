import pytest

from tests.support.factories import guest_client, player_client


@pytest.fixture
def three():
    return [player_client("ada"), guest_client(), player_client("cy")]
