from datetime import date

import pytest

from games.models import Status
from tests.leaderboards.support import add_game, add_win, get, utc
from tests.support.factories import guest_client, make_player, player_client
from tests.support.play import API, assert_problem

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def ada():
    return player_client()


def standing(client, game):
    return get(client, f"games/{game.id}/standing")


def test_a_win_is_placed_in_its_daily_or_else_its_day_and_all_time(ada):
    add_win(make_player(), 3_000, at=utc("2031-01-01 12:00"))
    add_win(make_player(), 4_000)
    add_win(make_player(), 9_000, daily=date(2031, 3, 12))

    daily = standing(ada, add_win(ada.player, 5_000, daily=date(2031, 3, 12)))
    other = standing(ada, add_win(ada.player, 5_000))

    assert [daily["day"], daily["all_time"], other["daily"]] == [None] * 3
    placings = [daily["daily"], other["day"], other["all_time"]]
    assert [(place["rank"], place["out_of"]) for place in placings] == [(1, 2), (2, 2), (3, 3)]


def test_time_and_speed_have_their_own_bests(ada):
    quickest = add_win(ada.player, 5_000, 5)
    fastest = add_win(ada.player, 9_000, 30)

    answer = standing(ada, fastest)

    assert (answer["is_best_time"], answer["is_best_bbbv_per_s"]) == (False, True)
    assert answer["best_time"]["game"] == str(quickest.id)
    assert answer["best_bbbv_per_s"]["game"] == str(fastest.id)


def test_equalling_a_best_is_not_a_new_best(ada):
    add_win(ada.player, at=utc("2031-03-12 08:00"))

    assert standing(ada, add_win(ada.player))["is_best_time"] is False


@pytest.mark.parametrize(("make_client", "listed"), [(player_client, True), (guest_client, False)])
def test_a_slower_win_is_not_pushed_down_by_the_players_own_best(make_client, listed):
    client = make_client()
    add_win(client.player, 3_000)
    add_win(make_player(), 4_000)

    answer = standing(client, add_win(client.player, 5_000))

    assert answer["all_time"] == {"rank": 2, "best_rank": 1, "out_of": 2, "listed": listed}


@pytest.mark.parametrize(("status", "reason"), [(Status.LOST, "not_won"), (Status.WON, "hint")])
def test_an_unranked_game_has_no_place_but_shows_the_bests(ada, status, reason):
    best, daily = add_win(ada.player, 9_000), add_win(ada.player, daily=date(2031, 3, 12)).daily
    game = add_game(ada.player, status, 1_000, daily=daily, unranked_reason=reason)

    answer = standing(ada, game)

    assert (answer["ranked"], answer["is_best_time"]) == (False, False)
    assert [answer["daily"], answer["day"], answer["all_time"]] == [None] * 3
    assert answer["best_time"]["game"] == str(best.id)


def test_a_game_in_play_has_no_standing_yet(ada):
    game = add_game(ada.player, Status.PLAYING)

    assert_problem(ada.get(f"{API}/games/{game.id}/standing/"), 409, "game_not_over")


def test_another_players_game_is_not_found(ada):
    game = add_win(make_player())

    assert_problem(ada.get(f"{API}/games/{game.id}/standing/"), 404, "not_found")
