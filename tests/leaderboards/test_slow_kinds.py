"""Tessera and fiendish boards, which version 1.0's clients cannot name."""

from datetime import date

import pytest

from games.models import Status
from tests.leaderboards.support import add_game, add_win, board, get, names
from tests.support.factories import player_client
from tests.support.play import API, assert_problem

pytestmark = pytest.mark.usefixtures("clock")

TESSERA = {"variant": "tessera", "level": "intermediate", "grade": "hard"}


@pytest.fixture
def ada():
    return player_client("ada")


def test_the_tessera_daily_is_listed_even_before_it_is_made(ada):
    add_win(ada.player, daily=date(2031, 3, 12), **TESSERA)

    *_, tessera = get(ada, "dailies")["dailies"]
    (result,) = get(ada, "dailies/calendar")["days"][-1]["results"]

    assert TESSERA.items() <= tessera.items()
    assert (tessera["placing"]["rank"], result["variant"]) == (1, "tessera")


def test_tessera_is_ranked_by_time_and_has_one_daily(ada):
    bob = player_client("bob")
    for day in (date(2031, 3, 12), None):
        add_win(bob.player, 60_000, 90, daily=day, **TESSERA)
        add_win(ada.player, 50_000, 30, daily=day, **TESSERA)

    daily = board(kind="tessera/intermediate", daily="today")

    assert (names(daily), daily["ranking"]["grade"]) == (["ada", "bob"], "hard")
    assert names(board(kind="tessera/intermediate", grade="hard")) == ["ada", "bob"]
    assert_problem(ada.get(f"{API}/leaderboards/tessera/beginner/?daily=today"), 400, "invalid")


def test_fiendish_wins_have_their_own_ranking_and_line(ada):
    add_win(ada.player, level="expert", grade="fiendish")
    add_game(ada.player, Status.LOST, level="expert", grade="hard")

    assert names(board(kind="tametsi/expert", grade="fiendish")) == ["ada"]
    assert names(board(kind="tametsi/expert", grade="hard")) == []
    assert [kind["grade"] for kind in get(ada, "me/stats")["kinds"]] == ["hard", "fiendish"]
