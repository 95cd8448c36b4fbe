import pytest
from rest_framework.test import APIClient

from accounts.models import Token
from tests.support.factories import guest_client
from tests.support.play import API, assert_problem

pytestmark = pytest.mark.django_db


def bearing(token):
    return APIClient(headers={"Authorization": f"Bearer {token}"})


def test_a_guest_needs_no_body_and_gets_a_working_token():
    response = APIClient().post(f"{API}/auth/guest/")
    assert response.status_code == 201
    assert not response.cookies
    me = bearing(response.json()["token"]).get(f"{API}/me/").json()
    assert me == response.json()["player"]
    assert me["guest"] is True


def test_only_a_hash_of_the_token_is_stored():
    token = APIClient().post(f"{API}/auth/guest/").json()["token"]
    stored = str(list(Token.objects.values()))
    assert token[12:] not in stored


@pytest.mark.parametrize("token", ["", "sf_" + "a" * 43, "\xff\xfe", "a b c", "x" * 5000])
def test_a_bad_token_is_refused(token):
    response = bearing(token).get(f"{API}/me/")
    assert_problem(response, 401, "authentication_failed")
    assert response["WWW-Authenticate"] == "Bearer"


def test_no_token_is_refused():
    assert_problem(APIClient().get(f"{API}/me/"), 401, "not_authenticated")


def test_a_deactivated_players_token_stops_working():
    client = guest_client()
    client.player.is_active = False
    client.player.save()
    assert_problem(client.get(f"{API}/me/"), 401, "authentication_failed")
