"""Signing in, registering and deleting take short steps, and can stop after any of them."""

from contextlib import contextmanager
from datetime import timedelta
from itertools import count
from uuid import uuid4

import pytest
from django.db import connection
from django.utils import timezone

from accounts import services, tasks
from accounts.models import Player
from common import chunks
from games import moderation
from games.models import Batch, Game
from leaderboards import scores, tallies
from leaderboards.models import Best, Score
from tests.support.factories import PASSWORD, guest_client, player_client
from tests.support.play import API, start, win

pytestmark = pytest.mark.django_db

LIMIT = 8
RANKINGS_OF_A_WIN = 16


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    monkeypatch.setattr(chunks, "MAX_LIMIT", LIMIT)


def with_wins(client, wins, days=3):
    game = Game.objects.get(pk=win(client, start(client))["id"])
    copies = [Game.objects.get(pk=game.pk) for _ in range(wins - 1)]
    for number, copy in enumerate(copies):
        copy.pk, copy.time_ms = uuid4(), 20_000 + (number * 7919 + client.player.pk) % 9000
        copy.finished_at = timezone.now() - timedelta(days=number % days)
    Game.objects.bulk_create(copies)
    Batch.objects.bulk_create(
        Batch(game=game, seq=n, elapsed_ms=0, moves=[]) for n in range(200, 260)
    )
    scores.rebuild(client.player.pk)
    return client


def assert_consistent():
    assert not Player.objects.exclude(pending="").exists()
    assert not any(scores.rebuild(pk) for pk in Player.objects.values_list("pk", flat=True))
    assert tallies.repair() == 0


def best_scores(player):
    return player.scores.order_by("time_ms")[:4]


CHANGES = {
    "sign in": lambda guest, ada: services.sign_in(guest, "ada", PASSWORD),
    "register": lambda guest, ada: services.register(guest, "bea", PASSWORD),
    "register a bot": lambda guest, ada: services.register(guest, "bea", PASSWORD, bot=True),
    "bar": lambda guest, ada: services.set_barred(ada, True),
    "void": lambda guest, ada: [moderation.void(each.game) for each in best_scores(ada)],
    "delete": lambda guest, ada: services.delete_account(ada),
}


@pytest.mark.parametrize("change", CHANGES)
def test_no_statement_touches_a_whole_history(change):
    guest, ada = with_wins(guest_client(), 60).player, with_wins(player_client("ada"), 60).player
    touched = []

    def note(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        if sql.lstrip().startswith(("UPDATE", "DELETE")):
            touched.append((context["cursor"].rowcount, sql))
        return result

    with connection.execute_wrapper(note), pytest.MonkeyPatch.context() as patch:
        patch.delattr(scores, "rebuild")
        CHANGES[change](guest, ada)
    rows, sql = max(touched)
    assert 0 < rows <= (RANKINGS_OF_A_WIN if change == "void" else LIMIT), sql
    assert_consistent()
    assert Score.objects.count() == {"delete": 60, "void": 116}.get(change, 120)


@contextmanager
def crashing_after(steps):
    step, taken = chunks.Pace.step, count()

    def limited(pace, model):
        if next(taken) >= steps:
            raise SystemExit
        return step(pace, model)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(chunks.Pace, "step", limited)
        with pytest.raises(SystemExit):
            yield


@pytest.mark.parametrize("steps", [0, 2])
@pytest.mark.parametrize("change", ["sign in", "register a bot", "delete"])
def test_a_worker_finishes_what_was_interrupted(change, steps):
    guest, ada = with_wins(guest_client(), 20).player, with_wins(player_client("ada"), 20).player
    with crashing_after(steps):
        CHANGES[change](guest, ada)
    tasks.finish_pending_changes()
    assert_consistent()
    owners = {"sign in": ["ada"], "register a bot": ["ada", "bea"], "delete": [guest.username]}
    assert sorted(Player.objects.values_list("username", flat=True)) == owners[change]
    assert Game.objects.count() == Score.objects.count() == (20 if change == "delete" else 40)


def test_an_account_is_gone_for_everyone_from_the_first_step():
    ada = with_wins(player_client("ada", email="ada@example.com"), 2)
    with crashing_after(0):
        services.delete_account(ada.player)
    assert ada.get(f"{API}/me/").status_code == 401
    assert "ada" not in guest_client().get(f"{API}/leaderboards/tametsi/beginner/").text
    assert not Player.objects.exclude(email="").exists()
    assert player_client("ada").get(f"{API}/games/").json()["results"] == []


def test_deleting_an_account_takes_the_games_that_were_still_on_their_way_to_it():
    guest, ada = with_wins(guest_client(), 20).player, player_client("ada").player
    with crashing_after(2):
        services.sign_in(guest, "ada", PASSWORD)
    services.delete_account(ada)
    tasks.finish_pending_changes()
    assert [model.objects.count() for model in (Player, Game, Best)] == [0, 0, 0]
