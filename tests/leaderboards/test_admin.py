import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from accounts.models import Player
from leaderboards.models import Score
from tests.leaderboards.support import add_win, all_rows, board, names
from tests.support.factories import make_player

pytestmark = pytest.mark.usefixtures("clock")

SCORES = "/admin/leaderboards/score/"


@pytest.fixture
def game():
    return add_win(make_player("ada"))


def void(client, game):
    return client.post(SCORES, {"action": "void", "_selected_action": [game.pk]}, follow=True)


@pytest.mark.parametrize("page", ["", "?o=-9&variant__exact=tametsi&q=ADA", "{}/change/"])
def test_a_score_links_to_its_game(admin_client, game, page):
    response = admin_client.get(SCORES + page.format(game.pk))

    assert reverse("admin:games_game_change", args=[game.pk]) in response.text


def test_voiding_takes_the_win_out_of_the_rankings(admin_client, game):
    assert "Voided: 1." in void(admin_client, game).text

    game.refresh_from_db()
    assert (game.unranked_reason, names(board())) == ("voided", [])


def test_staff_who_may_only_look_cannot_void(client, game):
    staff = Player.objects.create_user("looker", is_staff=True)
    staff.user_permissions.add(Permission.objects.get(codename="view_score"))
    client.force_login(staff)

    assert void(client, game).status_code == 200
    assert names(board()) == ["ada"]


@pytest.mark.parametrize("page", ["add/", "{}/change/", "{}/delete/"])
def test_a_score_cannot_be_added_edited_or_deleted(admin_client, game, page):
    assert admin_client.post(SCORES + page.format(game.pk), {"post": "yes"}).status_code == 403
    assert Score.objects.count() == 1


def test_staff_can_delete_a_player_who_has_scores(admin_client, game):
    url = reverse("admin:accounts_player_delete", args=[game.player_id])

    assert admin_client.post(url, {"post": "yes"}).status_code == 302
    assert all_rows() == [set(), set(), set()]
