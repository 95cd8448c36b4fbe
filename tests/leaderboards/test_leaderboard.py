from datetime import date, timedelta

import pytest
from rest_framework.test import APIClient

from accounts import services
from games import moderation
from tests.leaderboards.support import add_win, board, names, utc
from tests.support.factories import client_for, guest_client, make_player, player_client
from tests.support.play import API, assert_problem, start, win

pytestmark = pytest.mark.usefixtures("clock")

URL = f"{API}/leaderboards/tametsi/beginner/"


def test_a_win_played_through_the_api_is_a_row_that_anyone_can_read():
    ada = player_client("ada")
    game = win(ada, start(ada), seconds=40)

    page = board()

    bbbv = game["result"]["bbbv"]
    assert page["results"] == [
        {
            "rank": 1,
            "player": {"username": "ada"},
            "game": game["id"],
            "time_ms": 40_000,
            "bbbv": bbbv,
            "bbbv_per_s": bbbv / 40,
            "nf": True,
            "won_at": "2031-03-12T12:00:40Z",
        }
    ]
    assert (page["total"], page["me"], page["next"]) == (1, None, None)


@pytest.mark.parametrize(
    ("kind", "grade", "order"),
    [
        ("tametsi/beginner", "easy", "bbbv_per_s"),
        ("noguess/expert", "medium", "bbbv_per_s"),
        ("classic/expert", None, "bbbv_per_s"),
        ("tentaizu/standard", "medium", "time"),
    ],
)
def test_defaults_follow_the_variant_and_level(kind, grade, order):
    variant, level = kind.split("/")
    add_win(make_player("ada"), variant=variant, level=level, grade=grade or "")

    page = board(kind=kind)

    ranking = page["ranking"]
    assert (ranking["period"], ranking["grade"], ranking["order"]) == ("all", grade, order)
    assert names(page) == ["ada"]


def test_a_player_has_one_row_with_their_best_by_the_chosen_measure():
    ada = make_player()
    quickest, fastest = add_win(ada, 5_000, 5), add_win(ada, 9_000, 30)
    add_win(ada, 20_000, 20)

    assert [row["game"] for row in board(order="time")["results"]] == [str(quickest.id)]
    assert [row["game"] for row in board()["results"]] == [str(fastest.id)]


def test_equal_speeds_go_to_the_earlier_win():
    add_win(make_player("later"), 10_000, 30, at=utc("2031-03-12 09:00"))
    add_win(make_player("earlier"), 7_000, 21, at=utc("2031-03-12 08:00"))

    assert names(board()) == ["earlier", "later"]


def test_the_closest_two_speeds_can_be_is_not_a_tie():
    # 480 × 100,589 − 479 × 100,799 = −1
    add_win(make_player("slower"), 100_799, 480, at=utc("2031-03-12 08:00"))
    add_win(make_player("faster"), 100_589, 479, at=utc("2031-03-12 09:00"))

    assert names(board()) == ["faster", "slower"]


def test_nf_shows_a_players_best_without_flags():
    ada = make_player()
    add_win(ada, 5_000, nf=False)
    without = add_win(ada, 9_000)
    add_win(make_player(), 4_000, nf=False)

    assert [row["game"] for row in board(nf="true")["results"]] == [str(without.id)]
    assert board(nf="false")["total"] == 2


def test_bots_are_ranked_apart():
    bot = player_client("robot", bot=True)
    add_win(bot.player, 10)
    add_win(make_player("ada"))

    humans, bots = board(bot), board(bot, players="bots")

    assert (names(humans), humans["me"]) == (["ada"], None)
    assert (names(bots), bots["me"]["rank"]) == (["robot"], 1)


def test_a_guest_sees_where_they_would_stand():
    guest = guest_client()
    add_win(make_player("ada"), 5_000)
    add_win(guest.player, 6_000)
    add_win(make_player("bob"), 7_000)

    page = board(guest)

    assert (names(page), page["total"]) == (["ada", "bob"], 2)
    assert (page["me"]["rank"], page["me"]["listed"]) == (2, False)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"period": "day"}, ["today"]),
        ({"period": "week"}, ["monday", "today"]),
        ({"period": "month"}, ["first", "sunday", "monday", "today"]),
        ({"period": "day", "date": "2031-03-09"}, ["sunday"]),
        ({"period": "week", "date": "2031-02-24"}, ["february", "first"]),
        ({"period": "month", "date": "2031-02-03"}, ["february"]),
    ],
)
def test_periods_turn_at_midnight_utc(query, expected):
    for name, moment in {
        "february": "2031-02-28 23:59:59.999",
        "first": "2031-03-01 00:00",
        "sunday": "2031-03-09 23:59:59.999",
        "monday": "2031-03-10 00:00",
        "today": "2031-03-12 00:00",
    }.items():
        add_win(make_player(name), at=utc(moment))

    assert names(board(**query)) == expected


def test_a_week_runs_across_the_new_year():
    add_win(make_player("ada"), at=utc("2030-12-30 00:00"))
    add_win(make_player("bob"), at=utc("2031-01-05 23:59"))

    assert names(board(period="week", date="2031-01-01")) == ["ada", "bob"]


class TestPages:
    @pytest.fixture
    def players(self):
        players = [make_player(f"rank{rank}") for rank in range(1, 6)]
        for rank, player in enumerate(players, 1):
            add_win(player, 1000 * rank)
            add_win(player, 1000 * rank, daily=date(2031, 3, 12))
        return players

    def test_my_row_comes_with_a_page_that_it_is_not_on(self, players):
        page = board(client_for(players[-1]), page_size=2)

        assert names(page) == ["rank1", "rank2"]
        assert (page["me"]["rank"], page["me"]["listed"]) == (5, True)

    def test_a_full_last_page_has_no_next(self, players):
        assert board(page_size=5)["next"] is None

    def test_ranks_stay_right_when_someone_goes_ahead_between_pages(self, players):
        link = board(page_size=2)["next"]
        add_win(make_player(), 500)

        page = APIClient().get(link).json()

        assert link.startswith(f"http://testserver{URL}?")
        assert names(page) == ["rank3", "rank4"]
        assert [row["rank"] for row in page["results"]] == [4, 5]

    def test_a_cursor_outlives_its_row(self, players):
        link = board(page_size=2)["next"]
        services.delete_account(players[1])

        first = APIClient().get(link).json()["results"][0]

        assert (first["rank"], first["player"]["username"]) == (2, "rank3")

    @pytest.mark.parametrize("query", [{"daily": "today"}, {"period": "day", "nf": "true"}])
    def test_next_keeps_its_ranking_after_midnight(self, players, clock, query):
        link = board(page_size=4, **query)["next"]
        clock.shift(timedelta(days=1))

        assert names(APIClient().get(link).json()) == ["rank5"]

    def test_a_cursor_is_good_for_its_own_ranking_only(self, players):
        link = board(page_size=2)["next"].replace("order=bbbv_per_s", "order=time")

        assert "cursor" in assert_problem(APIClient().get(link), 400, "invalid")["errors"]

    def test_a_page_with_my_rank_takes_five_queries(self, players, django_assert_num_queries):
        client = client_for(players[-1])

        with django_assert_num_queries(5):
            board(client)


class TestEtags:
    @pytest.mark.parametrize(
        ("query", "closes"),
        [
            ("daily=2031-03-12", "2031-03-13 01:00"),
            ("period=day&date=2031-03-12", "2031-03-13 00:00"),
            ("period=week&date=2031-03-12", "2031-03-17 00:00"),
            ("period=month&date=2031-03-12", "2031-04-01 00:00"),
        ],
    )
    def test_a_ranking_is_tagged_from_its_close(self, client, clock, query, closes):
        clock.move_to(utc(closes) - timedelta(seconds=1))
        assert "ETag" not in client.get(f"{URL}?{query}")

        clock.move_to(utc(closes))
        etag = client.get(f"{URL}?{query}")["ETag"]
        again = client.get(f"{URL}?{query}", headers={"If-None-Match": etag})

        assert (again.status_code, again.content) == (304, b"")

    def test_voiding_a_win_changes_a_closed_rankings_tag(self, client):
        game = add_win(make_player(), at=utc("2031-03-01 10:00"))
        url = f"{URL}?period=day&date=2031-03-01"
        etag = client.get(url)["ETag"]

        moderation.void(game)

        assert client.get(url, headers={"If-None-Match": etag}).json()["results"] == []


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ("period=year", "period"),
        ("period=day&daily=today", "period"),
        ("date=2031-03-01", "date"),
        ("period=all&date=2031-03-01", "date"),
        ("daily=today&date=2031-03-01", "date"),
        ("period=week&date=0001-01-01", "date"),
        ("period=month&date=9999-12-31", "date"),
        ("period=day&date=2031-02-30", "date"),
        ("daily=9999-12-31", "daily"),
        ("daily=2031-03-13", "daily"),
        ("daily=yesterday", "daily"),
        ("daily=today&grade=hard", "grade"),
        ("grade=impossible", "grade"),
        ("order=clicks", "order"),
        ("players=cats", "players"),
        ("nf=perhaps", "nf"),
        ("page_size=0", "page_size"),
        ("page_size=101", "page_size"),
        ("cursor=WzEsMiwzXQ.forged", "cursor"),
        ("cursor=%F0%9F%92%A3.%FF", "cursor"),
    ],
)
def test_a_bad_query_names_its_field(client, query, field):
    assert list(assert_problem(client.get(f"{URL}?{query}"), 400, "invalid")["errors"]) == [field]


@pytest.mark.parametrize("query", ["grade=easy", "daily=today"])
def test_classic_has_neither_grades_nor_dailies(client, query):
    response = client.get(f"{API}/leaderboards/classic/beginner/?{query}")

    assert "Classic has no" in assert_problem(response, 400, "invalid")["detail"]


@pytest.mark.parametrize("kind", ["chess/beginner", "tentaizu/expert", "classic/custom"])
def test_an_unknown_variant_or_level_is_not_found(client, kind):
    assert_problem(client.get(f"{API}/leaderboards/{kind}/"), 404, "not_found")
