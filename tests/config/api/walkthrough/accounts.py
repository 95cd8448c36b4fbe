import re
from urllib.parse import parse_qsl

from django.core import mail

from accounts.emails import send_confirmation
from accounts.models import Player
from accounts.passwords import send_reset_links
from tests.support.factories import PASSWORD, make_player

EMAIL = "sapper@example.com"
ACCOUNT = {"username": "sapper", "password": PASSWORD}


def arrive(call):
    for public in ("ping", "get_me"):
        call(public)
    call.carry(call("create_guest", {})["token"])
    call("register", {**ACCOUNT, "username": "two words"})
    call("register", {**ACCOUNT, "email": EMAIL})
    call("login", {**ACCOUNT, "password": "not it"})
    call.token = call("login", ACCOUNT)["token"]


def walk(call):
    token = call("create_token", {"name": "my client", "password": PASSWORD})
    for operation in ("get_session", "get_me", "list_tokens", "export_my_data"):
        call(operation)
    call("change_privacy", {"private": False})
    call("get_privacy")
    call("revoke_token", id=token["id"])
    call("change_email", {"email": EMAIL, "password": PASSWORD})
    send_confirmation(Player.objects.get(email=EMAIL), "https://surefoot.example")
    call("confirm_email", {"token": re.search(r"confirm=(\S+)", mail.outbox[-1].body)[1]})
    call("report_name", username=make_player("spoilsport").username)
    call("change_password", {"old_password": PASSWORD, "new_password": "sixteen by thirty"})
    call("logout")
    call.client.credentials()
    call("request_reset", {"email": EMAIL})
    send_reset_links(EMAIL, "https://surefoot.example")
    link = dict(parse_qsl(re.search(r"\?(\S+)", mail.outbox[-1].body)[1]))
    call("check_reset", link)
    call("confirm_reset", {**link, "password": PASSWORD})
    call.carry(call("login", ACCOUNT)["token"])
    call("delete_account", {"password": PASSWORD})
