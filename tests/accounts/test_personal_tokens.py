import pytest

from accounts import services
from tests.accounts.test_guests import bearing
from tests.support.factories import guest_client, player_client
from tests.support.play import API, assert_problem

pytestmark = pytest.mark.django_db

TOKENS = f"{API}/me/tokens/"


def test_a_token_is_shown_once_works_and_can_be_revoked():
    client = player_client()
    made = client.post(TOKENS, {"name": "my bot"}).json()
    secret = made.pop("token")
    assert secret.startswith(made["prefix"])
    assert client.get(TOKENS).json()["results"] == [made]
    assert bearing(secret).get(f"{API}/me/").status_code == 200
    assert client.delete(f"{TOKENS}{made['id']}/").status_code == 204
    assert bearing(secret).get(f"{API}/me/").status_code == 401


def test_nobody_else_can_see_or_revoke_it():
    made = player_client().post(TOKENS, {"name": "my bot"}).json()
    other = player_client()
    assert other.get(TOKENS).json()["results"] == []
    assert_problem(other.delete(f"{TOKENS}{made['id']}/"), 404, "not_found")


def test_an_id_too_large_for_the_database_is_not_found():
    assert_problem(player_client().delete(f"{TOKENS}{10**30}/"), 404, "not_found")


def test_a_token_needs_a_name():
    assert_problem(player_client().post(TOKENS, {"name": " "}), 400, "invalid")


def test_guests_have_none():
    assert_problem(guest_client().post(TOKENS, {"name": "mine"}), 403, "account_required")


def test_an_account_holds_only_so_many(monkeypatch):
    monkeypatch.setattr(services, "MAX_PERSONAL_TOKENS", 1)
    client = player_client()
    assert client.post(TOKENS, {"name": "one"}).status_code == 201
    assert_problem(client.post(TOKENS, {"name": "two"}), 409, "too_many_tokens")
