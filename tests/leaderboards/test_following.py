import json

import pytest

from accounts import services
from leaderboards import following
from tests.leaderboards.support import add_win, board, get, names
from tests.support.factories import guest_client, make_player, player_client
from tests.support.play import API, assert_problem

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def rivals():
    """Fastest first, all slower than `top`."""
    players = {name: make_player(name) for name in ("top", "bob", "cy", "dee")}
    for place, player in enumerate(players.values()):
        add_win(player, 5_000 + 1_000 * place)
    return players


@pytest.fixture
def ada(rivals):
    client = player_client("ada")
    add_win(client.player, 6_500)
    for name in ("DEE", "bob", "bob"):
        assert client.put(f"{API}/me/following/{name}/").status_code == 204
    return client


def followed(client):
    return [player["username"] for player in get(client, "me/following")["results"]]


def test_following_and_unfollowing_may_be_repeated(ada):
    assert (followed(ada), get(ada, "players/bob")["following"]) == (["bob", "dee"], True)

    for _ in range(2):
        assert ada.delete(f"{API}/me/following/Bob/").status_code == 204

    assert (followed(ada), get(ada, "players/bob")["following"]) == (["dee"], False)


def test_those_i_follow_are_ranked_among_themselves(ada):
    first = board(ada, following="true", page_size=2)
    rest = ada.get(first["next"]).json()

    assert (names(first), names(rest), rest["next"]) == (["bob", "ada"], ["dee"], None)
    assert (first["total"], first["me"]["rank"], rest["results"][0]["rank"]) == (3, 2, 3)
    assert [row["rank"] for row in board(ada, following="true", player="dee")["results"]] == [3]


def test_a_barred_or_deleted_player_leaves_that_ranking(ada, rivals):
    services.set_barred(rivals["bob"], True)
    services.delete_account(rivals["dee"])

    assert (names(board(ada, following="true")), followed(ada)) == (["ada"], ["bob"])


def test_one_players_row_has_their_true_rank(ada):
    guest = guest_client()
    add_win(guest.player)

    page = board(ada, player="CY")

    assert [(row["player"]["username"], row["rank"]) for row in page["results"]] == [("cy", 4)]
    assert (page["total"], page["me"]["rank"], page["next"]) == (5, 3, None)
    assert names(board(player="nobody")) == names(board(player=guest.player.username)) == []


def test_a_private_player_keeps_their_rank_but_cannot_be_followed(ada, rivals):
    rivals["top"].is_private = True
    rivals["top"].save()

    assert [row.get("private") for row in board(page_size=2)["results"]] == [True, None]
    assert_problem(ada.put(f"{API}/me/following/top/"), 404, "not_found")


def test_refusals(ada, client, monkeypatch):
    monkeypatch.setattr(following, "MAX_FOLLOWED", 2)

    assert ada.put(f"{API}/me/following/bob/").status_code == 204
    assert_problem(ada.put(f"{API}/me/following/cy/"), 409, "following_too_many")
    assert_problem(ada.put(f"{API}/me/following/ada/"), 409, "cannot_follow_self")
    assert_problem(guest_client().put(f"{API}/me/following/cy/"), 403, "account_required")
    anonymous = client.get(f"{API}/leaderboards/tametsi/beginner/?following=true")
    assert_problem(anonymous, 401, "not_authenticated")


def test_the_export_says_whom_i_follow(rivals):
    eve = player_client("eve")
    for name in ("dee", "bob"):
        following.follow(eve.player, name)

    assert json.loads(eve.get(f"{API}/me/export/").getvalue())["following"] == ["bob", "dee"]
