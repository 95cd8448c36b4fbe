"""An account is deleted while a request that refers to it is under way."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from accounts import services
from accounts.models import Player
from games import access
from leaderboards import following
from tests.support.factories import player_client
from tests.support.play import API, start, win

pytestmark = [pytest.mark.postgres, pytest.mark.django_db(transaction=True)]


def delete(player):
    try:
        services.delete_account(player)
    finally:
        connection.close()


@pytest.mark.parametrize(("leaver", "status"), [("ada", 401), ("bob", 404)])
@pytest.mark.parametrize("action", ["follow", "report"])
def test_the_request_is_refused_and_the_account_goes(monkeypatch, action, leaver, status):
    ada, bob = player_client("ada"), player_client("bob")
    game = win(bob, start(bob))
    module, name = (following, "profile_owner") if action == "follow" else (access, "readable_game")
    look_up = getattr(module, name)

    def look_up_and_lose(*arguments):
        found = look_up(*arguments)
        with ThreadPoolExecutor(1) as thread:
            thread.submit(delete, Player.objects.get(username=leaver)).result()
        return found

    monkeypatch.setattr(module, name, look_up_and_lose)
    if action == "follow":
        response = ada.put(f"{API}/me/following/bob/")
    else:
        response = ada.post(f"{API}/games/{game['id']}/report/")
    assert response.status_code == status
    assert Player.objects.count() == 1
