from base64 import b64encode

import pytest

from tests.support.play import API, assert_problem, lose, start, win


def ids(client, query):
    return [game["id"] for game in client.get(f"{API}/games/?{query}").json()["results"]]


def test_filters_narrow_my_own_games(me, other):
    start(other)
    won, lost = win(me, start(me))["id"], lose(me, start(me, "classic", "expert"))["id"]
    waiting = start(me, daily="today")
    assert ids(me, "") == [waiting["id"], lost, won]
    assert ids(me, "status=won&status=lost") == ids(me, "finished=true") == [lost, won]
    assert ids(me, "variant=classic") == ids(me, "level=expert") == [lost]
    assert ids(me, "ranked=false") == [lost]
    assert ids(me, "grade=easy&finished=1") == [won]
    assert ids(me, f"daily={waiting['daily']}") == ids(me, "finished=false") == [waiting["id"]]


def test_the_cursor_visits_each_game_once_while_new_ones_are_made(me):
    made = [start(me, "classic")["id"] for _ in range(5)]
    seen, url = [], f"{API}/games/?page_size=2"
    while url:
        page = me.get(url).json()
        seen += [game["id"] for game in page["results"]]
        url = page["next"]
        start(me, "classic")
    assert seen == made[::-1]


def test_a_page_costs_the_same_queries_however_long(me, django_assert_num_queries):
    for _ in range(5):
        win(me, start(me))
    with django_assert_num_queries(2):
        assert len(ids(me, "")) == 5


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("status", "drawn"),
        ("ranked", "maybe"),
        ("daily", "soon"),
        ("page_size", "101"),
        ("page_size", "0"),
        ("cursor", "é"),
        ("cursor", b64encode(b"p=never").decode()),
        ("cursor", b64encode(b"p=0001-01-01 00:00%2B23:00").decode()),
    ],
)
def test_a_bad_parameter_is_named(me, field, value):
    response = me.get(f"{API}/games/", {field: value})
    assert field in assert_problem(response, 400, "invalid")["errors"]
