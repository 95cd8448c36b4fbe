"""Calls every operation once, the way a client would, and keeps what was said."""

import json
import re
from urllib.parse import parse_qsl

from django.core import mail
from rest_framework.test import APIClient

from accounts.reset import send_reset_links
from config.api.document import operations
from tests.support.factories import PASSWORD
from tests.support.play import move, win

EMAIL = "sapper@example.com"
LAYOUT = ["....*", "....*", "*...*", "..*.."]


class Recorder:
    def __init__(self, document):
        self.client = APIClient()
        self.routes = {
            operation["operationId"]: (method, path)
            for path, method, operation in operations(document)
        }
        self.exchanges = []

    def __call__(self, operation, body=None, query="", **path):
        method, address = self.routes[operation]
        options = {"content_type": "application/octet-stream"} if isinstance(body, bytes) else {}
        response = getattr(self.client, method)(address.format(**path) + query, body, **options)
        is_json = response.get("Content-Type", "").endswith("json")
        answer = json.loads(response.getvalue()) if is_json else None
        self.exchanges.append((operation, body, response.status_code, answer))
        return answer

    def carry(self, token):
        self.client.credentials(HTTP_AUTHORIZATION=f"Bearer {token}")


def walk_through(document):
    call = Recorder(document)
    for public in ("ping", "list_variants", "list_lessons", "get_me"):
        call(public)
    call.carry(call("create_guest", {})["token"])
    account = {"username": "sapper", "password": PASSWORD}
    call("register", {**account, "username": "two words"})
    call("register", {**account, "email": EMAIL})
    call("login", {**account, "password": "not it"})
    call.carry(call("login", account)["token"])
    _play(call)
    _look_back(call)
    _manage_account(call, account)
    return call.exchanges


def _play(call):
    game = call("create_game", {"variant": "tametsi", "level": "beginner"})
    call("create_game", {"variant": "classic", "level": "beginner", "grade": "hard"})
    call("make_moves", {"seq": 0, "moves": [move("reveal", 4, 4)]}, id=game["id"])
    call("make_moves", {"seq": 0, "moves": [move("reveal", 0, 0)]}, id=game["id"])
    call("make_moves", {"seq": 0, "moves": [move("flag", 8, 8)]}, id=game["id"])
    for operation in ("get_game", "take_hint", "get_replay", "resign_game", "take_hint"):
        call(operation, id=game["id"])

    game = call("upload_board", "\n".join(LAYOUT).encode())
    call("upload_board", b"*...\n...\n....\n....\n")
    moves = [move("reveal", 0, 0), move("flag", 2, 0), move("reveal", 0, 4)]
    call("make_moves", {"seq": 0, "moves": moves}, id=game["id"])
    for operation in ("get_replay", "get_review", "get_mbf"):
        call(operation, id=game["id"])


def _look_back(call):
    daily = {"variant": "tametsi", "level": "beginner", "daily": "today"}
    call("create_game", daily)
    game = win(call.client, call("create_game", daily), seconds=12.345)
    call("get_game_standing", id=game["id"])
    call("get_leaderboard", query="?daily=today", variant="tametsi", level="beginner")
    call("list_games", query="?page_size=1")
    for operation in ("list_dailies", "get_daily_calendar", "get_my_stats"):
        call(operation)


def _manage_account(call, account):
    token = call("create_token", {"name": "my client"})
    for operation in ("get_session", "get_me", "list_tokens", "export_my_data"):
        call(operation)
    call("revoke_token", id=token["id"])
    call("change_email", {"email": EMAIL, "password": PASSWORD})
    call("change_password", {"old_password": PASSWORD, "new_password": "sixteen by thirty"})
    call("logout")
    call.client.credentials()
    call("request_reset", {"email": EMAIL})
    send_reset_links(EMAIL, "https://surefoot.example")
    link = dict(parse_qsl(re.search(r"\?(\S+)", mail.outbox[-1].body)[1]))
    call("confirm_reset", {**link, "password": PASSWORD})
    call.carry(call("login", account)["token"])
    call("delete_account", {"password": PASSWORD})
