import pytest
from rest_framework.test import APIClient

from accounts.models import Player
from tests.support.factories import PASSWORD, client_for, guest_client, make_player, player_client
from tests.support.play import API, assert_problem, start

pytestmark = pytest.mark.django_db


def login(client, username, password=PASSWORD):
    return client.post(f"{API}/auth/login/", {"username": username, "password": password})


def test_the_name_may_be_typed_in_any_case():
    make_player("Sapper")
    assert login(APIClient(), "SAPPER").json()["player"]["username"] == "Sapper"


@pytest.mark.parametrize(("name", "password"), [("Sapper", "not it"), ("nobody", PASSWORD)])
def test_a_failed_sign_in_leaves_the_guest_as_they_were(name, password):
    make_player("Sapper")
    client = guest_client()
    assert_problem(login(client, name, password), 401, "wrong_credentials")
    assert client.get(f"{API}/me/").json()["guest"] is True


def test_a_guests_games_move_to_the_account():
    account, guest = player_client(), guest_client()
    games = {start(client, "classic")["id"] for client in (account, guest)}
    assert login(guest, account.player.username).status_code == 200
    assert {game["id"] for game in account.get(f"{API}/games/").json()["results"]} == games
    assert not Player.objects.filter(is_guest=True).exists()


def test_one_account_is_never_merged_into_another():
    first, second = player_client(), player_client()
    start(first, "classic")
    assert login(first, second.player.username).status_code == 200
    assert second.get(f"{API}/games/").json()["results"] == []


def test_signing_out_revokes_only_that_token():
    phone = player_client()
    laptop = client_for(phone.player)
    assert phone.post(f"{API}/auth/logout/").status_code == 204
    assert phone.get(f"{API}/me/").status_code == 401
    assert laptop.get(f"{API}/me/").status_code == 200
