"""Pausing a game, and carrying on from a loss. Neither is ever ranked."""

from datetime import timedelta

import pytest
from rest_framework.test import APIClient

from games import play as playing
from games import store
from games.models import Game
from leaderboards.models import Score
from tests.games.test_secrecy import assert_hidden_from, get
from tests.support.play import (
    API,
    assert_problem,
    begin,
    create,
    lose,
    move,
    play,
    post,
    read,
    resign,
    send,
    start,
    win,
    winning_moves,
)

pytestmark = pytest.mark.usefixtures("clock")

LAYOUT = ["....*", "....*", "*...*", "..*.."]
OPEN = move("reveal", 0, 0)


def best_times(client):
    kinds = client.get(f"{API}/me/stats/").json()["kinds"]
    return [kind["best_time"]["time_ms"] for kind in kinds]


def test_a_pause_stops_the_clock_and_refuses_moves_until_it_ends(me, clock):
    game = begin(me, start(me))
    for pause in (1, 2):
        clock.shift(5)
        paused = post(me, game, "pause").json()
        assert (paused["paused"], paused["unranked_reason"]) == (True, "paused")
        clock.shift(600)
        assert post(me, game, "pause").json() == read(me, game) == paused
        for refused in (send(me, game, [OPEN]), post(me, game, "hint")):
            assert_problem(refused, 409, "paused")
        resumed = post(me, game, "resume").json()
        assert (resumed["paused"], resumed["elapsed_ms"]) == (False, 5000 * pause)
        assert post(me, game, "resume").json() == resumed
    clock.shift(2)
    won = play(me, game, *winning_moves(game))
    assert (won["result"]["time_ms"], won["unranked_reason"]) == (12_000, "paused")
    assert get(me, won, "replay/").json()["moves"][-1]["at_ms"] == 12_000
    for route in ("pause", "resume"):
        assert_problem(post(me, game, route), 409, "game_over")


def test_a_pause_before_the_start_or_until_giving_up_adds_no_time(me, clock):
    game = start(me)
    post(me, game, "pause")
    clock.shift(600)
    game = begin(me, post(me, game, "resume").json())
    clock.shift(3)
    post(me, game, "pause")
    clock.shift(600)
    resigned = resign(me, game)
    assert (resigned["result"]["time_ms"], resigned["paused"]) == (3000, False)


def test_a_pause_that_overtakes_a_move_stops_it(me, monkeypatch):
    game, load_game = play(me, create(me, layout=LAYOUT), OPEN), store.load_game

    def load_then_pause(player, game_id):
        loaded = load_game(player, game_id)
        playing.pause(player, game_id)
        return loaded

    monkeypatch.setattr(store, "load_game", load_then_pause)
    assert_problem(send(me, game, [move("flag", 2, 0)]), 409, "paused")


def test_neither_ranks_nor_changes_a_best_time(me):
    best = win(me, start(me), seconds=60)
    paused = start(me)
    post(me, paused, "pause"), post(me, paused, "resume")
    lost = lose(me, start(me))
    wins = [win(me, game, seconds=10) for game in (paused, post(me, lost, "carry-on").json())]
    assert [game["unranked_reason"] for game in wins] == ["paused", "carried_on"]
    assert (best_times(me), str(Score.objects.get().game_id)) == ([60_000], best["id"])
    assert read(me, lost) == lost


def test_a_paused_daily_shows_nothing_and_its_win_keeps_the_streak(me, other):
    game = begin(me, start(me, daily="today"))
    post(me, game, "pause")
    assert_hidden_from(me, game)
    for route in ("pause", "resume", "carry-on"):
        assert_problem(post(other, game, route), 404, "not_found")
    assert start(me, daily="today")["paused"] is True
    win(me, post(me, game, "resume").json())
    assert me.get(f"{API}/dailies/").json()["streak"]["current"] == 1


def test_carrying_on_begins_just_before_the_losing_move(me, other, clock):
    before = play(me, create(me, layout=LAYOUT), OPEN, move("flag", 3, 0), move("flag", 3, 1))
    lost = play(me, before, move("chord", 2, 1))
    assert lost["status"] == "lost"
    clock.shift(100)
    response = post(other, lost, "carry-on")
    game = response.json()
    assert (response.status_code, game["board"]) == (201, before["board"])
    assert (game["status"], game["seq"], game["elapsed_ms"]) == ("playing", 0, 0)

    game = play(other, game, move("clear", 3, 0), move("clear", 3, 1))
    again = post(other, play(other, game, move("reveal", 2, 0)), "carry-on").json()
    assert again["board"] == game["board"]
    won = win(other, again, seconds=2)
    assert get(APIClient(), won, "replay/").json()["first_board"] == game["board"]
    # What was open at the start is no credit to this game.
    assert won["result"]["bbbv_per_s"] == (won["result"]["bbbv"] - 1) / 2
    assert get(other, won, "review/").status_code == 200


def test_only_a_loss_can_be_carried_on(me):
    assert_problem(post(me, begin(me, start(me)), "carry-on"), 409, "game_not_over")
    for game in (win(me, start(me)), resign(me, start(me))):
        assert_problem(post(me, game, "carry-on"), 409, "not_lost")


def test_a_carried_on_game_leaves_its_board_open_to_friends(me, other):
    lost = lose(me, start(me))
    post(me, lost, "carry-on")
    assert create(other, puzzle=lost["result"]["puzzle"])["unranked_reason"] == "shared"


def test_an_open_daily_is_carried_on_only_by_its_winners_and_stays_secret(me, other, clock):
    lost = lose(me, start(me, daily="today"))
    for client in (me, other):
        assert_problem(post(client, lost, "carry-on"), 403, "daily_open")
    assert Game.objects.count() == 1
    win(me, start(me, daily="today"))
    carried = post(me, lost, "carry-on").json()
    assert start(me, daily="today")["id"] != carried["id"]
    resign(me, carried)
    assert_hidden_from(other, carried)
    assert_problem(get(other, carried), 403, "daily_open")
    clock.shift(timedelta(hours=13))
    assert post(other, lost, "carry-on").status_code == 201
