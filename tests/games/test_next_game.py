"""Starting a game is safe to retry, and the next one can be had in advance."""

import json
from datetime import timedelta

import pytest

from games import starting
from games.models import Game
from games.tasks import remove_unstarted_games
from puzzles.engine.variants import QUICK_KINDS
from puzzles.models import Puzzle
from puzzles.pool import shelves
from tests.games.boards import SMALL
from tests.support.play import API, assert_problem, begin, lose, move, play, post, start, win

KIND = QUICK_KINDS[0]
NEXT = {"variant": KIND.variant.name, "level": KIND.level.name, "standby": True}
DAILY = {"variant": "tametsi", "level": "beginner", "daily": "today"}


def ask(client, body, key=None):
    return client.post(f"{API}/games/", body, headers={"Idempotency-Key": key} if key else {})


def listed(client):
    return [game["id"] for game in client.get(f"{API}/games/").json()["results"]]


@pytest.fixture
def shelf(db, settings):
    settings.POOL_DEPTH = settings.DEFAULT_GRADE_POOL_DEPTH = 3
    for _ in range(3):
        shelves.make(KIND, Puzzle.State.POOLED, 60).save()


@pytest.mark.parametrize("body", [{"variant": "tentaizu"}, {"layout": SMALL}, DAILY])
def test_the_same_key_from_the_same_player_gives_the_same_game(me, other, clock, body):
    first, again = ask(me, body, "a"), ask(me, body, "a")
    assert (first.status_code, again.status_code, again.json()) == (201, 200, first.json())
    assert (Game.objects.count(), Puzzle.objects.filter(state="dealt").count() <= 1) == (1, True)
    assert ask(other, body, "a").json()["id"] != first.json()["id"]


def test_a_key_that_resumed_a_daily_still_gives_that_try_once_it_is_over(me):
    game = ask(me, DAILY, "a").json()
    assert ask(me, DAILY, "b").json()["id"] == game["id"]
    lose(me, game)
    assert [ask(me, DAILY, key).json()["id"] == game["id"] for key in "abc"] == [True, True, False]


def test_a_retry_that_was_dealt_a_board_too_leaves_none_behind(me):
    first, again = (starting.start_level(me.player, *KIND, key="a") for _ in range(2))
    assert (again, Game.objects.get(), Puzzle.objects.get()) == (first, first, first.puzzle)


def test_an_overlong_key_starts_nothing(me):
    assert "Idempotency-Key" in assert_problem(ask(me, DAILY, "k" * 256), 400, "invalid")["errors"]
    assert not Game.objects.exists()


def test_a_standby_game_counts_for_nothing_until_its_first_move(me, shelf, clock):
    first, again = ask(me, NEXT), ask(me, NEXT)
    game = first.json()
    assert (first.status_code, again.status_code, again.json()) == (201, 200, game)
    assert (game["status"], game["board"], shelves.pooled(KIND).count()) == (
        "ready",
        ["." * 9] * 9,
        2,
    )
    assert listed(me) == json.loads(me.get(f"{API}/me/export/").getvalue())["games"] == []
    assert me.get(f"{API}/me/stats/").json()["played"] == 0

    clock.shift(60)
    between = start(me, "classic")
    clock.shift(60)
    won = win(me, game, seconds=30)
    assert (won["ranked"], won["result"]["time_ms"]) == (True, 30_000)
    assert listed(me) == [game["id"], between["id"]]


@pytest.mark.parametrize("touch", ["mark", "reveal", "hint", "pause", "resign"])
def test_a_touched_game_no_longer_stands_by(me, touch):
    game = start(me, "classic", standby=True)
    if touch in ("mark", "reveal"):
        begin(me, game) if touch == "reveal" else play(me, game, move("flag", 0, 0))
    else:
        assert post(me, game, touch).status_code == 200
    assert start(me, "classic", standby=True)["id"] != game["id"]
    assert listed(me) == [game["id"]]


def test_standby_games_leave_the_last_of_a_shelf_to_those_who_are_waiting(me, other, shelf):
    begin(me, ask(me, NEXT).json())
    held = ask(me, NEXT).json()
    assert_problem(ask(other, NEXT), 409, "no_standby")
    assert (ask(me, NEXT).json()["id"], shelves.pooled(KIND).count()) == (held["id"], 1)


def test_a_standby_game_that_was_just_handed_out_again_is_not_cleaned_up(me, clock):
    game = start(me, "classic", standby=True)
    clock.shift(timedelta(days=8))
    assert start(me, "classic", standby=True)["id"] == game["id"]
    assert remove_unstarted_games() == 0
