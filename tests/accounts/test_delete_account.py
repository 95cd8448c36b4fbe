import pytest

from accounts.models import Player, Token
from games.models import Batch, Game
from leaderboards.models import Score
from tests.support.factories import PASSWORD, guest_client, player_client
from tests.support.play import API, assert_problem, create, start, win

pytestmark = pytest.mark.django_db

DELETE = f"{API}/me/delete/"


def test_deleting_removes_games_moves_scores_and_tokens():
    client = player_client()
    win(client, start(client))
    assert Score.objects.exists()
    assert client.post(DELETE, {"password": PASSWORD}).status_code == 204
    for model in (Player, Token, Game, Batch, Score):
        assert not model.objects.exists()


def test_a_link_to_their_board_goes_on_working():
    client = player_client()
    puzzle = win(client, start(client))["result"]["puzzle"]
    client.post(DELETE, {"password": PASSWORD})
    assert create(guest_client(), puzzle=puzzle)["unranked_reason"] == "shared"


@pytest.mark.parametrize("body", [{}, {"password": "not it"}])
def test_an_account_must_give_its_password(body):
    assert (
        "password" in assert_problem(player_client().post(DELETE, body), 400, "invalid")["errors"]
    )
    assert Player.objects.exists()


def test_a_guest_needs_none():
    assert guest_client().post(DELETE).status_code == 204
    assert not Player.objects.exists()
