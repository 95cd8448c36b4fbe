"""A quick process remembers the games that it has just moved, and is never misled by that."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from common.slow_work import refusing_slow_work
from games import store
from games.models import Game
from tests.support.play import (
    assert_problem,
    begin,
    mine_cells,
    move,
    play,
    post,
    read,
    send,
    start,
)


@pytest.fixture
def game(me):
    dealt = start(me, level="expert")
    with refusing_slow_work():
        yield begin(me, dealt)


def flag(game, number=0):
    return move("flag", *mine_cells(game)[number])


def test_the_next_batch_does_not_read_the_game_again(me, game):
    batch = flag(game)
    with CaptureQueriesContext(connection) as queries:
        play(me, game, batch)
    assert not [query for query in queries if "FROM games_game" in query["sql"]]
    assert read(me, game)["mines_left"] == 98


@pytest.mark.parametrize(("route", "code"), [("resign", "game_over"), ("pause", "paused")])
def test_a_game_that_was_stopped_meanwhile_refuses_the_batch(me, game, route, code):
    post(me, game, route)
    assert_problem(send(me, game, [flag(game)]), 409, code)


def test_a_hint_that_was_taken_meanwhile_still_unranks(me, game):
    post(me, game, "hint")
    assert play(me, game, flag(game))["unranked_reason"] == "hint"
    assert Game.objects.get().unranked_reason == "hint"


def test_a_move_through_another_process_is_noticed(me, game, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(store, "_remembered", {})
        moved = play(me, game, flag(game))
    assert_problem(send(me, game, [flag(game, 1)]), 409, "stale_seq")
    assert play(me, moved, flag(game, 1))["mines_left"] == 97


def test_another_player_cannot_move_a_remembered_game(other, game):
    assert_problem(send(other, game, [flag(game)]), 404, "not_found")
