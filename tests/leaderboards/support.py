"""Finished games with chosen figures, announced as play announces them."""

from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.utils import timezone
from rest_framework.test import APIClient

from accounts.services import lock_player
from games.models import Game, Status, Unranked
from games.signals import game_won
from leaderboards.models import Best, Score, Tally
from tests.support.play import API


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def unsaved_game(player, status, time_ms=10_000, bbbv=20, at=None, **fields):
    at = at or timezone.now()
    began = at - timedelta(milliseconds=time_ms)
    game = {"variant": "tametsi", "level": "beginner", "grade": "easy", "mines": 10}
    game |= {"player": player, "status": status, "created_at": began, "started_at": began}
    if status not in (Status.READY, Status.PLAYING):
        game |= {"finished_at": at, "time_ms": time_ms, "bbbv": bbbv, "bbbv_solved": bbbv}
        game |= {"seq": bbbv, "unranked_reason": "" if status == Status.WON else Unranked.NOT_WON}
    return Game(**game | fields)


@transaction.atomic
def add_game(player, status, *figures, **fields):
    game = unsaved_game(lock_player(player.pk), status, *figures, **fields)
    game.save()
    if status == Status.WON:
        game_won.send(Game, game=game)
    return game


def add_win(player, *figures, **fields):
    return add_game(player, Status.WON, *figures, **fields)


def get(client, path, **query):
    response = (client or APIClient()).get(f"{API}/{path}/", query)
    assert response.status_code == 200, response.content
    return response.json()


def board(client=None, kind="tametsi/beginner", **query):
    return get(client, f"leaderboards/{kind}", **query)


def names(page):
    return [row["player"]["username"] for row in page["results"]]


def all_rows():
    """Everything that this app stores. An emptied tally is as good as none."""
    tables = (Score.objects.all(), Best.objects.all(), Tally.objects.exclude(players=0))
    return [set(table.values_list()) for table in tables]
