import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from accounts.api.authentication import COOKIE
from accounts.models import Player
from accounts.services import create_guest
from accounts.tokens import issue_token
from games.models import Game
from tests.support.factories import client_for
from tests.support.play import API, assert_problem, begin, lose, read, start, win

GAMES = "/admin/games/game/"


def listed(client):
    page = client.get(f"{API}/leaderboards/tametsi/beginner/").json()
    return [row["game"] for row in page["results"]]


def decide(staff, game, decision):
    return staff.post(f"{GAMES}{game['id']}/decide/", {"decision": decision}, follow=True)


def test_staff_can_look_at_any_game(me, admin_client):
    games = [start(me, "classic"), begin(me, start(me)), lose(me, start(me, daily="today"))]
    waiting, listing = start(me, "classic", standby=True), admin_client.get(GAMES).text
    assert me.player.username in listing
    assert (games[0]["id"] in listing, waiting["id"] in listing) == (True, False)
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


@pytest.mark.parametrize(
    ("page", "shown"),
    [
        ("", ['href="/admin/accounts/player/{pk}/change/">{name}<', "Bar from the rankings"]),
        ("add/", ['name="username"', 'name="password1"']),
        ("{pk}/change/", ['value="{name}"', 'name="is_barred"', 'name="is_private"']),
        ("{pk}/password/", ["Change password: {name}", 'name="password2"']),
        ("{pk}/delete/", ["{name}, with all their games, scores and tokens"]),
    ],
)
def test_the_player_pages_show_the_player(me, admin_client, page, shown):
    win(me, start(me))
    names = {"pk": me.player.pk, "name": me.player.username}
    response = admin_client.get("/admin/accounts/player/" + page.format(**names))
    assert response.status_code == 200
    assert [text for text in shown if text.format(**names) not in response.text] == []
    assert me.player.password not in response.text


def test_staff_watch_a_held_win_while_its_daily_is_open(me, other, admin_client, admin_user):
    held, lost = win(me, start(me, daily="today"), 0), lose(other, start(other, daily="today"))
    assert held["unranked_reason"] == "held"
    assert f'href="/games/{held["id"]}"' in admin_client.get(f"{GAMES}{held['id']}/change/").text
    on_the_site = client_for(admin_user)
    # The browser that is signed in to the admin may be a guest on the site.
    admin_client.cookies[COOKIE] = issue_token(create_guest())[1]
    powerless = Client()
    powerless.force_login(Player.objects.create_user("helper", is_staff=True))
    for route in ("", "shape/", "replay/", "review/"):
        for staff in (admin_client, on_the_site):
            assert staff.get(f"{API}/games/{held['id']}/{route}").status_code == 200
            assert_problem(staff.get(f"{API}/games/{lost['id']}/{route}"), 403, "daily_open")
        assert_problem(powerless.get(f"{API}/games/{held['id']}/{route}"), 403, "daily_open")
    assert read(admin_client, held)["result"]["layout"] == held["result"]["layout"]
    assert lose(on_the_site, start(on_the_site, daily="today"))["result"]["layout"] is None


def test_staff_can_delete_a_player_with_their_games(me, admin_client):
    win(me, start(me))
    admin_client.post(f"/admin/accounts/player/{me.player.pk}/delete/", {"post": "yes"})
    assert not Player.objects.filter(pk=me.player.pk).exists()
    assert not Game.objects.exists()


def test_staff_cannot_add_a_name_that_differs_only_in_form(me, admin_client):
    Player.objects.create_user("stra\xdfe")
    form = {"username": "STRASSE", "usable_password": "false"}
    assert "That name is taken." in admin_client.post("/admin/accounts/player/add/", form).text


def test_staff_cannot_add_a_name_that_is_taken(me, admin_client):
    password = "nine by nine, ten mines"
    fields = {"username": me.player.username, "password1": password, "password2": password}
    page = admin_client.post("/admin/accounts/player/add/", fields)
    assert "already exists" in page.text
