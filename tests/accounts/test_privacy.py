import pytest

from games.access import may_see_profile, public_players
from tests.support.factories import guest_client, player_client
from tests.support.play import API, assert_problem

pytestmark = pytest.mark.django_db

PRIVACY = f"{API}/me/privacy/"


def test_an_account_hides_and_shows_its_profile():
    client = player_client()
    assert client.get(PRIVACY).json() == {"private": False}
    for private in (True, False):
        assert client.post(PRIVACY, {"private": private}).json() == {"private": private}
        assert client.get(PRIVACY).json() == {"private": private}
        client.player.refresh_from_db()
        assert may_see_profile(None, client.player) is public_players().exists() is not private
        assert may_see_profile(client.player, client.player)


def test_a_guest_has_no_profile_to_hide():
    assert_problem(guest_client().post(PRIVACY, {"private": True}), 403, "account_required")
