"""Mail goes to a real SMTP server on loopback."""

import re
from datetime import timedelta
from email import message_from_bytes, policy

import pytest
import time_machine
from aiosmtpd.controller import Controller
from kombu.exceptions import OperationalError
from rest_framework.test import APIClient

from accounts import tasks
from accounts.models import Player
from harness.services import free_port
from tests.accounts.test_admin import edit
from tests.accounts.test_passwords import EMAIL, ask_for_reset
from tests.accounts.test_register import register
from tests.support.factories import PASSWORD, client_for, make_player, player_client
from tests.support.play import API, assert_problem

pytestmark = pytest.mark.django_db


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def token(self):
        return re.search(r"http://testserver/account\?confirm=(\S+)", self[-1].get_content())[1]


@pytest.fixture(autouse=True)
def inbox(settings, monkeypatch):
    for task in (tasks.send_confirmation, tasks.send_reset_links):
        monkeypatch.setattr(task, "delay", task)
    server = Controller(Inbox(), "127.0.0.1", free_port(), ready_timeout=60, server_hostname="test")
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = server.hostname, server.port
    server.start()
    yield server.handler
    server.stop()


def save(client, email=EMAIL):
    return client.post(f"{API}/me/email/", {"email": email, "password": PASSWORD})


def confirm(client, token):
    return client.post(f"{API}/me/email/confirm/", {"token": token})


def test_an_address_serves_for_a_reset_only_once_it_is_confirmed(inbox):
    assert register(username="Сапёр", email=EMAIL).json()["player"]["email_confirmed"] is False
    ask_for_reset(EMAIL)
    [mail] = inbox
    assert (mail["To"], "Сапёр" in mail.get_content()) == (EMAIL, True)
    client, token = client_for(Player.objects.get()), inbox.token()
    for _ in range(2):
        assert confirm(client, token).json()["email_confirmed"] is True
    assert save(client, EMAIL.upper()).json()["email_confirmed"] is True
    ask_for_reset(EMAIL)
    assert [each["Subject"] for each in inbox[1:]] == ["Reset your Surefoot password"]


def test_a_link_holds_for_one_account_one_address_and_three_days(inbox):
    client, other = player_client(), player_client()
    save(other)
    save(client)
    token = inbox.token()
    assert confirm(APIClient(), token).status_code == 401
    for wrong in (confirm(other, token), confirm(player_client(), token), confirm(client, "é.1.2")):
        assert_problem(wrong, 400, "invalid")
    with time_machine.travel(timedelta(days=3, seconds=5)):
        assert_problem(confirm(client, token), 400, "invalid")
    save(client, "another@example.com")
    assert_problem(confirm(client, token), 400, "invalid")
    assert not Player.objects.exclude(email="").filter(email_confirmed=True).exists()


def test_an_address_belongs_to_one_account_and_only_its_reader_learns_that(inbox):
    owner, second = player_client(), player_client()
    save(owner)
    confirm(owner, inbox.token())
    assert save(second, EMAIL.upper()).status_code == 200
    assert_problem(confirm(second, inbox.token()), 409, "email_taken")
    assert save(owner, "").json()["email_confirmed"] is False
    assert confirm(second, inbox.token()).status_code == 200


def test_staff_cannot_give_a_second_account_the_address(admin_client):
    Player.objects.filter(pk=make_player().pk).update(email=EMAIL)
    refused = edit(admin_client, make_player(), email=EMAIL, email_confirmed="on")
    assert "belongs to another account" in refused.text


def test_addresses_from_before_confirmation_keep_working_even_if_shared(inbox, admin_client):
    players = [make_player(), make_player()]
    Player.objects.filter(is_staff=False).update(email=EMAIL)
    assert edit(admin_client, players[0], email=EMAIL, email_confirmed="on").status_code == 302
    ask_for_reset(EMAIL)
    assert len(inbox) == 2


def test_a_dead_broker_stops_no_registration_and_is_admitted_on_asking_again(monkeypatch):
    def fail(*args):
        raise OperationalError

    monkeypatch.setattr(tasks.send_confirmation, "delay", fail)
    assert register(email=EMAIL).status_code == 201
    assert_problem(save(client_for(Player.objects.get())), 503, "mail_unavailable")


def test_mail_is_in_the_language_of_the_request(inbox):
    client = APIClient(headers={"Accept-Language": "ru"})
    register(client, email=EMAIL)
    confirm(client_for(Player.objects.get()), inbox.token())
    APIClient().post(f"{API}/auth/reset/", {"email": EMAIL}, headers={"Accept-Language": "zh-CN"})
    subjects = [mail["Subject"].strip() for mail in inbox]  # a long one is folded
    assert subjects == ["Подтвердите адрес для Surefoot", "重置你的Surefoot密码"]
    assert "“Sapper”的密码" in inbox[1].get_content()
