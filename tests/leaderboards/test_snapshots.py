"""An answer agrees with itself, although a win arrives between any two of its queries."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

import pytest
from django.db import connection

from tests.leaderboards.support import add_win, board, get
from tests.support.factories import make_player, player_client

pytestmark = [pytest.mark.postgres, pytest.mark.django_db(transaction=True)]


@contextmanager
def overtaken_before_every_query():
    times = count(9_000, -1)

    def overtake():
        add_win(make_player(), next(times))
        connection.close()

    def wrapper(execute, sql, *arguments):
        if "leaderboards_" in sql:
            elsewhere.submit(overtake).result()
        return execute(sql, *arguments)

    with ThreadPoolExecutor(1) as elsewhere, connection.execute_wrapper(wrapper):
        yield


def test_my_rank_is_that_of_my_row_on_the_page():
    ada = player_client("ada")
    add_win(ada.player, 10_000)

    with overtaken_before_every_query():
        page = board(ada)

    last = page["results"][-1]
    assert last["player"]["username"] == "ada"
    assert page["me"]["rank"] == last["rank"] == page["total"]
    assert board(ada)["total"] > page["total"]


def test_a_games_placings_are_of_one_moment():
    ada = player_client()
    game = add_win(ada.player, 10_000)

    with overtaken_before_every_query():
        standing = get(ada, f"games/{game.id}/standing")

    assert standing["day"]["rank"] == standing["all_time"]["rank"] == standing["day"]["out_of"]
