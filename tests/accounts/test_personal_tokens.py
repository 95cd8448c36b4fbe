import pytest
from django.db import connection
from rest_framework.test import APIClient

from accounts import services
from accounts.api.authentication import COOKIE
from accounts.models import Player, Token
from accounts.tokens import digest_of, find_players
from tests.accounts.test_guests import bearing
from tests.support.factories import PASSWORD, guest_client, player_client
from tests.support.play import API, assert_problem, start

pytestmark = pytest.mark.django_db

TOKENS = f"{API}/me/tokens/"


def make(client, name, password=PASSWORD, **fields):
    return client.post(TOKENS, {"name": name, "password": password, **fields})


def test_a_token_is_shown_once_works_and_can_be_revoked():
    client = player_client()
    made = make(client, "my bot").json()
    secret = made.pop("token")
    assert secret.startswith(made["prefix"])
    assert client.get(TOKENS).json()["results"] == [made]
    assert bearing(secret).get(f"{API}/me/").status_code == 200
    assert client.delete(f"{TOKENS}{made['id']}/").status_code == 204
    assert bearing(secret).get(f"{API}/me/").status_code == 401


def test_nobody_else_can_see_or_revoke_it():
    made = make(player_client(), "my bot").json()
    other = player_client()
    assert other.get(TOKENS).json()["results"] == []
    assert_problem(other.delete(f"{TOKENS}{made['id']}/"), 404, "not_found")


def test_an_id_too_large_for_the_database_is_not_found():
    assert_problem(player_client().delete(f"{TOKENS}{10**30}/"), 404, "not_found")


def test_a_token_needs_a_name():
    assert_problem(make(player_client(), " "), 400, "invalid")


def test_guests_have_none():
    assert_problem(make(guest_client(), "mine"), 403, "account_required")


def test_an_account_holds_only_so_many(monkeypatch):
    monkeypatch.setattr(services, "MAX_PERSONAL_TOKENS", 1)
    client = player_client()
    assert make(client, "one").status_code == 201
    assert_problem(make(client, "two"), 409, "too_many_tokens")


def test_a_read_only_token_reads_and_changes_nothing():
    client = player_client()
    game = start(client, "classic")
    made = make(client, "my chart", scope="read").json()
    assert (made["scope"], make(client, "all").json()["scope"]) == ("read", "full")
    reader = bearing(made["token"])
    assert reader.get(f"{API}/games/{game['id']}/").json()["status"] == "ready"
    in_a_cookie = APIClient()
    in_a_cookie.cookies[COOKIE] = made["token"]
    for caller in (reader, in_a_cookie):
        for route in ("games/", f"games/{game['id']}/resign/", "me/tokens/", "me/delete/"):
            assert_problem(caller.post(f"{API}/{route}", {"name": "x"}), 403, "read_only_token")
        assert_problem(caller.delete(f"{TOKENS}{made['id']}/"), 403, "read_only_token")
    assert client.get(f"{API}/games/").json()["results"] == [game]


def test_a_sign_in_alone_cannot_make_one():
    client = player_client()
    for refused in (client.post(TOKENS, {"name": "mine"}), make(client, "mine", "a guess")):
        assert "password" in assert_problem(refused, 400, "invalid")["errors"]
    assert client.get(TOKENS).json()["results"] == []


def test_a_read_only_token_gets_no_address_and_no_export():
    client = player_client(email="ada@example.org")
    reader = bearing(make(client, "my chart", scope="read").json()["token"])
    assert reader.get(f"{API}/me/").json()["email"] == ""
    assert reader.get(f"{API}/auth/session/").json()["player"]["email"] == ""
    assert_problem(reader.get(f"{API}/me/export/"), 403, "read_only_token")
    assert client.get(f"{API}/me/").json()["email"] == "ada@example.org"


@pytest.mark.postgres
def test_a_group_of_tokens_is_checked_without_reading_the_rest():
    players = Player.objects.bulk_create(
        Player(username=f"p{n}", username_key=f"p{n}") for n in range(1000)
    )
    Token.objects.bulk_create(
        Token(player=each, digest=digest_of(each.username)) for each in players
    )
    given = [each.username for each in players[:40]]
    scanned = """
        SELECT sum(seq_tup_read) FROM pg_stat_xact_user_tables
        WHERE relname IN ('accounts_token', 'accounts_player')
    """
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE accounts_token, accounts_player")
        before = cursor.execute(scanned).fetchone()
        found = find_players([*given, "unknown"])
        assert cursor.execute(scanned).fetchone() == before
    assert {secret: player.username for secret, player in found.items()} == {n: n for n in given}
