import re
from urllib.parse import parse_qsl

import pytest
from django.core.management import call_command
from kombu.exceptions import OperationalError
from rest_framework.test import APIClient

from accounts import tasks
from accounts.tokens import find_player, issue_token
from tests.accounts.test_login import login
from tests.support.factories import PASSWORD, client_for, guest_client, player_client
from tests.support.play import API, assert_problem

pytestmark = pytest.mark.django_db

NEW = "sixteen by thirty"
EMAIL = "sapper@example.com"


@pytest.fixture(autouse=True)
def worker(monkeypatch):
    monkeypatch.setattr(tasks.send_reset_links, "delay", tasks.send_reset_links)


def change(client, old):
    return client.post(f"{API}/auth/password/", {"old_password": old, "new_password": NEW})


def ask_for_reset(email):
    return APIClient().post(f"{API}/auth/reset/", {"email": email})


def confirm(**link):
    return APIClient().post(f"{API}/auth/reset/confirm/", {**link, "password": NEW})


def test_changing_the_password_ends_other_sign_ins_and_personal_tokens():
    client = player_client()
    elsewhere = client_for(client.player)
    _, personal = issue_token(client.player, "bot")
    assert change(client, PASSWORD).status_code == 204
    assert client.get(f"{API}/me/").status_code == 200
    assert elsewhere.get(f"{API}/me/").status_code == 401
    assert find_player(personal) is None
    assert login(APIClient(), client.player.username, NEW).status_code == 200


def test_the_changepassword_command_revokes_every_token(monkeypatch):
    client = player_client()
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW)
    call_command("changepassword", client.player.username)
    assert client.get(f"{API}/me/").status_code == 401


@pytest.mark.parametrize("host", ["", "mail.example.org"])
def test_the_site_is_told_whether_mail_is_sent(settings, host):
    settings.EMAIL_HOST = host
    assert APIClient().get(f"{API}/auth/session/").json()["sends_mail"] is bool(host)


def test_changing_the_password_needs_the_old_one():
    problem = assert_problem(change(player_client(), "not it"), 400, "invalid")
    assert "old_password" in problem["errors"]


def test_a_guest_has_no_password_to_change():
    assert_problem(change(guest_client(), PASSWORD), 403, "account_required")


def test_a_mailed_link_resets_the_password_once_and_revokes_every_token(mailoutbox):
    client = player_client(email=EMAIL)
    assert ask_for_reset(EMAIL.upper()).status_code == 204
    [mail] = mailoutbox
    assert mail.to == [EMAIL]
    link = dict(parse_qsl(re.search(r"http://testserver/reset\?(\S+)", mail.body)[1]))
    assert confirm(**link).status_code == 204
    assert client.get(f"{API}/me/").status_code == 401
    assert login(APIClient(), client.player.username, NEW).status_code == 200
    assert "token" in assert_problem(confirm(**link), 400, "invalid")["errors"]


def test_the_link_uses_the_public_address_when_one_is_set(mailoutbox, settings):
    settings.PUBLIC_URL = "https://surefoot.example"
    player_client(email=EMAIL)
    ask_for_reset(EMAIL)
    assert "https://surefoot.example/reset?uid=" in mailoutbox[0].body


def test_an_unknown_address_gets_the_same_answer_and_no_mail(mailoutbox):
    assert ask_for_reset(EMAIL).status_code == 204
    assert mailoutbox == []


@pytest.mark.parametrize("uid", ["MQ", "!!", "é", "OTk5OTk5OTk5OTk5OTk5OTk5OTk5OTk5"])
def test_a_forged_link_is_refused(uid):
    player_client()
    assert_problem(confirm(uid=uid, token="1-2"), 400, "invalid")


def test_a_dead_broker_is_admitted(monkeypatch):
    def fail(*args):
        raise OperationalError

    monkeypatch.setattr(tasks.send_reset_links, "delay", fail)
    response = ask_for_reset(EMAIL)
    assert_problem(response, 503, "mail_unavailable")
    assert response["Retry-After"]


def test_changing_the_email_needs_the_password():
    client = player_client()
    refused = client.post(f"{API}/me/email/", {"email": EMAIL, "password": "not it"})
    assert_problem(refused, 400, "invalid")
    client.post(f"{API}/me/email/", {"email": EMAIL, "password": PASSWORD})
    assert client.get(f"{API}/me/").json()["email"] == EMAIL


def test_a_link_can_be_checked_without_using_it_up(mailoutbox):
    client = player_client(email=EMAIL)
    ask_for_reset(EMAIL)
    link = dict(parse_qsl(re.search(r"\?(\S+)", mailoutbox[0].body)[1]))
    check = f"{API}/auth/reset/check/"
    assert APIClient().post(check, link).json() == {"username": client.player.username}
    assert confirm(**link).status_code == 204
    assert "token" in assert_problem(APIClient().post(check, link), 400, "invalid")["errors"]
