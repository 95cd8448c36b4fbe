import pytest
from django.core.management import call_command
from rest_framework.test import APIClient

from accounts.models import Player
from tests.support.factories import PASSWORD, guest_client, make_player, player_client
from tests.support.play import API, assert_problem, start

pytestmark = pytest.mark.django_db


def register(client=None, **fields):
    body = {"username": "Sapper", "password": PASSWORD, **fields}
    return (client or APIClient()).post(f"{API}/auth/register/", body)


def test_registering_makes_an_account():
    response = register(bot=True, email="sapper@example.com")
    assert response.status_code == 201
    assert response.json()["player"] == {
        "username": "Sapper",
        "guest": False,
        "bot": True,
        "barred": False,
        "email": "sapper@example.com",
        "email_confirmed": False,
    }


def test_a_guest_becomes_the_account_and_keeps_their_games():
    client = guest_client()
    game = start(client, "classic")
    assert register(client).status_code == 201
    [kept] = client.get(f"{API}/games/").json()["results"]
    assert (kept["id"], kept["player"]) == (game["id"], {"username": "Sapper"})
    assert Player.objects.count() == 1


def test_an_account_cannot_register_again_to_change_its_name_or_bot_flag():
    assert_problem(register(player_client(bot=True)), 409, "already_registered")


@pytest.mark.parametrize(
    ("taken", "wanted"),
    [
        ("Sapper", "sAPPER"),
        ("caf\xe9", "cafe\u0301"),
        ("mine", "\uff4d\uff49\uff4e\uff45"),
        ("stra\xdfe", "STRASSE"),
    ],
)
def test_names_are_unique_regardless_of_case_and_unicode_form(taken, wanted):
    make_player(taken)
    client = guest_client()
    problem = assert_problem(register(client, username=wanted), 400, "invalid")
    assert problem["errors"] == {"username": ["That name is taken."]}
    assert client.get(f"{API}/me/").json()["guest"] is True


@pytest.mark.parametrize(
    "name",
    [
        "a",
        "x" * 33,
        "<b>hi</b>",
        "two words",
        "-sum",
        "ab\u200b",
        "ab\ufe0f",
        "\u3164\u3164",
        "Guest-1",
        "\u337f" * 9,
    ],
)
def test_unfit_names_are_refused(name):
    assert "username" in assert_problem(register(username=name), 400, "invalid")["errors"]


@pytest.mark.parametrize("name", ["地雷", "खान", "mine_field-2.0"])
def test_names_in_any_script_are_welcome(name):
    assert register(username=name).json()["player"]["username"] == name


@pytest.mark.parametrize("password", ["short", "password", "8675309123", "x" * 257])
def test_weak_or_endless_passwords_are_refused(password):
    assert "password" in assert_problem(register(password=password), 400, "invalid")["errors"]


def test_createsuperuser_makes_staff(monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", "--noinput", username="Staff", email="staff@example.com")
    assert Player.objects.get_by_natural_key("staff").is_superuser
