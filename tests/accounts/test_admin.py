import pytest
from django.contrib.auth.models import Group, Permission
from rest_framework.test import APIClient

from accounts.models import Player
from accounts.tokens import find_player, issue_token
from tests.accounts.test_login import login
from tests.support.factories import PASSWORD, make_player

pytestmark = pytest.mark.django_db

PLAYERS = "/admin/accounts/player/"
NEW = {"password1": "sixteen by thirty", "password2": "sixteen by thirty"}


def permissions(*codenames):
    return Permission.objects.filter(codename__in=codenames)


def staff(*codenames, **fields):
    player = make_player()
    Player.objects.filter(pk=player.pk).update(is_staff=True, **fields)
    player.user_permissions.set(permissions(*codenames))
    return Player.objects.get(pk=player.pk)


def group(name, *codenames):
    made = Group.objects.create(name=name)
    made.permissions.set(permissions(*codenames))
    return made


def edit(client, player, **fields):
    form = {"username": player.username, "is_active": "on", "is_staff": "on", **fields}
    response = client.post(f"{PLAYERS}{player.pk}/change/", form)
    player.refresh_from_db()
    return response


def act(client, action, player):
    client.post(PLAYERS, {"action": action, "_selected_action": player.pk, "post": "yes"})


def test_staff_grant_only_what_they_hold(client):
    me, other = staff("change_player", "view_game"), staff()
    client.force_login(me)
    [held], [lacked] = permissions("view_game"), permissions("change_game")
    assert edit(client, other, is_superuser="on", user_permissions=held.pk).status_code == 302
    for player in (me, other):
        for grant in ({"user_permissions": lacked.pk}, {"groups": group(player, "add_daily").pk}):
            assert "Select a valid choice" in edit(client, player, **grant).text
    assert other.get_all_permissions() == {"games.view_game"}
    edit(client, me, is_superuser="on")
    assert (me.is_superuser, other.is_superuser) == (False, False)


def test_a_group_is_no_way_around_that(client):
    mine, higher = group("mine", "change_group"), group("higher", "change_game")
    me = staff()
    me.groups.add(mine)
    client.force_login(me)
    wanted = [each.pk for each in permissions("change_group", "change_player")]
    for each, status in ((mine, 200), (higher, 403)):
        form = {"name": each.name, "permissions": wanted}
        assert client.post(f"/admin/auth/group/{each.pk}/change/", form).status_code == status
    assert me.get_all_permissions() == {"auth.change_group"}


@pytest.mark.parametrize("active", [True, False])
@pytest.mark.parametrize("more", ["superuser", "permission", "group"])
def test_nobody_takes_over_or_deletes_someone_who_holds_more(client, more, active):
    client.force_login(staff("change_player", "delete_player"))
    own = ["change_game"] if more == "permission" else []
    higher = staff(*own, is_superuser=more == "superuser", is_active=active)
    if more == "group":
        higher.groups.add(group("judges", "change_game"))
    assert client.post(f"{PLAYERS}{higher.pk}/password/", NEW).status_code == 403
    assert client.post(f"{PLAYERS}{higher.pk}/delete/", {"post": "yes"}).status_code == 403
    act(client, "delete_selected", higher)
    assert edit(client, higher, email="mine@example.org").status_code == 403
    assert (higher.email, higher.check_password(PASSWORD)) == ("", True)


def test_barring_has_a_permission_of_its_own(client):
    player = make_player()
    client.force_login(staff("change_player"))
    act(client, "bar", player)
    edit(client, player, is_barred="on")
    assert not player.is_barred
    client.force_login(staff("bar_player"))
    act(client, "bar", player)
    assert edit(client, player).status_code == 403
    assert player.is_barred


@pytest.mark.parametrize("form", [NEW, {"usable_password": "false", "unset-password": ""}])
def test_a_password_set_or_removed_in_the_admin_revokes_every_token(admin_client, form):
    player = make_player()
    secrets = [issue_token(player)[1], issue_token(player, "my bot")[1]]
    assert admin_client.post(f"{PLAYERS}{player.pk}/password/", form).status_code == 302
    assert [find_player(secret) for secret in secrets] == [None, None]


def test_last_login_follows_registering_and_signing_in():
    player = make_player()
    login(APIClient(), player.username, PASSWORD)
    assert Player.objects.get().last_login > player.last_login
