import pytest
from rest_framework.test import APIClient

from accounts.api.authentication import COOKIE
from accounts.models import Player
from tests.support.factories import PASSWORD, make_player
from tests.support.play import API, assert_problem

pytestmark = pytest.mark.django_db


@pytest.fixture
def browser():
    client = APIClient(enforce_csrf_checks=True)
    client.csrf = {"X-CSRFToken": client.get(f"{API}/auth/session/").json()["csrf_token"]}
    return client


@pytest.fixture
def signed_in(browser):
    browser.post(f"{API}/auth/guest/", {"cookie": True}, headers=browser.csrf)
    return browser


@pytest.mark.parametrize(
    ("route", "name"), [("guest", ""), ("register", "Newcomer"), ("login", "Sapper")]
)
def test_setting_the_cookie_needs_the_csrf_token(browser, route, name):
    make_player("Sapper")
    body = {"cookie": True, "username": name, "password": PASSWORD}
    assert_problem(browser.post(f"{API}/auth/{route}/", body), 403, "csrf_failed")
    assert Player.objects.count() == 1
    assert COOKIE not in browser.cookies

    response = browser.post(f"{API}/auth/{route}/", body, headers=browser.csrf)
    assert response.json()["token"] is None
    assert response.cookies[COOKIE]["httponly"]
    assert browser.get(f"{API}/auth/session/").json()["player"] == response.json()["player"]


def test_using_the_cookie_needs_the_csrf_token_and_the_right_origin(signed_in):
    def create(headers):
        body = {"variant": "classic", "level": "beginner"}
        return signed_in.post(f"{API}/games/", body, headers=headers)

    assert_problem(create({}), 403, "csrf_failed")
    assert_problem(
        create({**signed_in.csrf, "Origin": "https://other.example"}), 403, "csrf_failed"
    )
    assert create(signed_in.csrf).status_code == 201


def test_an_upload_works_with_the_cookie_whatever_its_content_type(signed_in):
    response = signed_in.post(
        f"{API}/games/upload/",
        b"*...\n....\n....\n....\n",
        content_type="application/x-www-form-urlencoded",
        headers=signed_in.csrf,
    )
    assert response.status_code == 201


def test_a_stale_cookie_does_not_block_a_new_start(browser):
    browser.cookies[COOKIE] = "sf_" + "a" * 43
    assert browser.get(f"{API}/auth/session/").json()["player"] is None
    response = browser.post(f"{API}/auth/guest/", {"cookie": True}, headers=browser.csrf)
    assert response.status_code == 201


def test_signing_out_clears_the_cookie(signed_in):
    response = signed_in.post(f"{API}/auth/logout/", headers=signed_in.csrf)
    assert response.cookies[COOKIE].value == ""


def test_other_origins_may_use_tokens_but_never_cookies():
    response = APIClient().options(
        f"{API}/games/",
        headers={"Origin": "https://client.example", "Access-Control-Request-Method": "POST"},
    )
    assert response["Access-Control-Allow-Origin"] == "*"
    assert "authorization" in response["Access-Control-Allow-Headers"]
    assert "Access-Control-Allow-Credentials" not in response
