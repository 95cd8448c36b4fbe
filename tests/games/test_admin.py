import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from accounts.models import Player
from games.models import Game
from tests.support.play import API, begin, lose, read, start, win

GAMES = "/admin/games/game/"


def listed(client):
    page = client.get(f"{API}/leaderboards/tametsi/beginner/").json()
    return [row["game"] for row in page["results"]]


def decide(staff, game, decision):
    return staff.post(f"{GAMES}{game['id']}/decide/", {"decision": decision}, follow=True)


def test_staff_can_look_at_any_game(me, admin_client):
    games = [start(me, "classic"), begin(me, start(me)), lose(me, start(me, daily="today"))]
    assert me.player.username in admin_client.get(GAMES).text
    pages = [admin_client.get(f"{GAMES}{game['id']}/change/").text for game in games]
    assert all('class="board' in page for page in pages)
    assert "reveal 0,0" in pages[1]


def test_a_held_win_is_approved_voided_and_approved_again(me, admin_client):
    game = win(me, start(me), seconds=0)
    assert game["id"] in admin_client.get(GAMES, {"unranked_reason__exact": "held"}).text
    assert 'value="Approve"' in admin_client.get(f"{GAMES}{game['id']}/change/").text
    for decision, rows in [("Approve", [game["id"]]), ("Void", []), ("Approve", [game["id"]])]:
        decide(admin_client, game, decision)
        assert listed(me) == rows
    assert "Voided" in admin_client.get(f"{GAMES}{game['id']}/history/").text


def test_a_decision_touches_only_the_games_that_it_fits(me, admin_client):
    games = [win(me, start(me), seconds=0), win(me, start(me)), lose(me, start(me))]
    selection = {"action": "reject", "_selected_action": [game["id"] for game in games]}
    assert "Rejected 1 of 3." in admin_client.post(GAMES, selection, follow=True).text
    assert "Approved 0 of 1." in decide(admin_client, games[2], "Approve").text
    assert [read(me, game)["unranked_reason"] for game in games] == ["rejected", None, "not_won"]


def test_deciding_needs_the_change_permission(me):
    game = win(me, start(me), seconds=0)
    viewer = Player.objects.create_user("viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_game"))
    staff = Client()
    staff.force_login(viewer)
    assert 'value="Approve"' not in staff.get(f"{GAMES}{game['id']}/change/").text
    assert decide(staff, game, "Approve").status_code == 403
    staff.post(GAMES, {"action": "approve", "_selected_action": [game["id"]]})
    assert read(me, game)["unranked_reason"] == "held"


def test_a_barred_player_leaves_the_rankings_until_let_back(me, admin_client):
    game = win(me, start(me))
    for action, rows in [("bar", []), ("unbar", [game["id"]])]:
        admin_client.post(
            "/admin/accounts/player/", {"action": action, "_selected_action": [me.player.pk]}
        )
        assert listed(me) == rows


@pytest.mark.parametrize("page", ["", "add/", "{pk}/change/", "{pk}/password/", "{pk}/delete/"])
def test_the_player_pages_open(me, admin_client, page):
    win(me, start(me))
    url = "/admin/accounts/player/" + page.format(pk=me.player.pk)
    assert admin_client.get(url).status_code == 200


def test_staff_can_delete_a_player_with_their_games(me, admin_client):
    win(me, start(me))
    admin_client.post(f"/admin/accounts/player/{me.player.pk}/delete/", {"post": "yes"})
    assert not Player.objects.filter(pk=me.player.pk).exists()
    assert not Game.objects.exists()


def test_staff_cannot_add_a_name_that_differs_only_in_form(me, admin_client):
    Player.objects.create_user("stra\xdfe")
    form = {"username": "STRASSE", "usable_password": "false"}
    assert "That name is taken." in admin_client.post("/admin/accounts/player/add/", form).text
