from datetime import date, timedelta

import pytest
from django.utils import timezone

from accounts import services
from accounts.models import Player
from games.models import Status
from tests.leaderboards.support import add_game, add_win, board, get, utc
from tests.support.factories import client_for, guest_client, make_player
from tests.support.play import API, assert_problem, start, win

pytestmark = pytest.mark.usefixtures("clock")

TODAY = date(2031, 3, 12)
ROUTES = [
    "players/ada/",
    "players/ada/games/",
    "players/ada/progress/?variant=tametsi&level=beginner",
]


@pytest.fixture
def ada():
    return make_player("Ada", email="ada@example.com")


def found(text):
    return [player["username"] for player in get(None, "players", search=text)["results"]]


def progress(**query):
    results = get(None, "players/ada/progress", variant="tametsi", level="beginner", **query)
    return [score["time_ms"] for score in results["results"]]


def everything_shown(client):
    answers = [client.get(f"{API}/{route}") for route in ROUTES]
    assert [answer.status_code for answer in answers] == [200] * len(ROUTES)
    return "".join(answer.text for answer in answers)


def test_a_profile_has_bests_ranks_and_the_streak(ada, client):
    add_win(make_player(), 4_000, 20)
    quickest, fastest = add_win(ada, 5_000, 5), add_win(ada, 10_000, 30)
    add_win(ada, 60_000, variant="tessera", grade="hard")
    add_win(ada, 90_000, level="expert", grade="fiendish")
    add_win(ada, daily=TODAY - timedelta(days=1), at=utc("2031-03-11 12:00"))

    profile = get(None, "players/ADA")

    assert (profile["username"], profile["streak"]) == ("Ada", {"current": 1, "longest": 1})
    assert [(each["grade"], each["rank"], each["out_of"]) for each in profile["bests"]] == [
        ("easy", 2, 2),
        ("fiendish", 1, 1),
        ("hard", 1, 1),
    ]
    assert profile["bests"][0]["best_time"]["game"] == str(quickest.id)
    assert profile["bests"][0]["best_bbbv_per_s"]["game"] == str(fastest.id)
    assert "example.com" not in everything_shown(client)


def test_a_barred_player_has_no_rank(ada):
    add_win(ada)
    services.set_barred(ada, True)

    assert get(None, "players/ada")["bests"][0]["rank"] is None


@pytest.mark.parametrize(("ranks_everywhere", "rank"), [(False, 2), (True, 1)])
def test_a_rank_is_the_leaderboards_also_after_a_win_at_an_open_daily(ada, ranks_everywhere, rank):
    add_win(make_player(), 7_000)
    add_win(ada, 9_000)
    add_win(ada, 5_432, daily=TODAY, ranks_everywhere=ranks_everywhere)
    (best,) = get(None, "players/ada")["bests"]
    (row,) = board(player="ada", period="all")["results"]
    assert (best["rank"], best["best_time"]["game"]) == (rank, row["game"])
    assert row["rank"] == rank


def test_a_game_says_when_its_player_has_no_profile(ada):
    game = win(client_for(ada), start(client_for(ada)))
    assert get(None, f"games/{game['id']}")["player"] == {"username": "Ada"}
    client_for(ada).post(f"{API}/me/privacy/", {"private": True})
    assert get(None, f"games/{game['id']}")["player"] == {"username": "Ada", "private": True}


def test_only_finished_games_that_anyone_may_watch_are_listed(ada, clock):
    lost = add_game(ada, Status.LOST)
    clock.shift(60)
    won = add_win(ada)
    add_game(ada, Status.PLAYING)
    add_game(ada, Status.LOST, daily=TODAY)
    add_win(ada, unranked_reason="race", secret_until=timezone.now() + timedelta(minutes=5))

    first = get(None, "players/ada/games", page_size=1)
    rest = client_for(ada).get(first["next"]).json()

    assert [game["id"] for game in first["results"] + rest["results"]] == [
        str(won.id),
        str(lost.id),
    ]
    assert rest["next"] is None


def test_progress_is_the_best_of_each_period(ada):
    for day, time_ms in [
        ("01-05", 50_000),
        ("03-03", 30_000),
        ("03-04", 20_000),
        ("03-12", 25_000),
    ]:
        add_win(ada, time_ms, at=utc(f"2031-{day} 09:00"))

    assert progress() == [30_000, 20_000, 25_000]
    assert progress(period="week") == [50_000, 20_000, 25_000]
    assert progress(period="month") == [50_000, 20_000]
    assert progress(period="all") == [20_000]


def test_a_private_profile_is_its_owners_alone(ada, client):
    owner = client_for(ada)
    owner.post(f"{API}/me/privacy/", {"private": True})
    nobody = client.get(f"{API}/players/nobody/").json()

    assert [client.get(f"{API}/{route}").json() for route in ROUTES] == [nobody] * len(ROUTES)
    assert found("ada") == []
    assert '"private":true' in everything_shown(owner)


def test_a_guest_has_no_public_profile(client):
    name = guest_client().player.username

    assert_problem(client.get(f"{API}/players/{name}/"), 404, "not_found")
    assert found("guest") == []


def test_search_puts_beginnings_first_and_takes_text_as_text():
    for name in ("canada", "Adam", "ada", "a_a", "Þórunn"):
        Player.objects.create(username=name)

    assert found(" ADA ") == ["ada", "Adam", "canada"]
    assert found("a_a") == ["a_a"]
    assert found("þÓ") == ["Þórunn"]
    assert found("%") == found("") == []


def test_a_profile_reads_no_more_for_more_wins(ada, django_assert_num_queries):
    for time_ms in range(5_000, 5_030):
        add_win(ada, time_ms)

    with django_assert_num_queries(5):
        get(None, "players/ada")
