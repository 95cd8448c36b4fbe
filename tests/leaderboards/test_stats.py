from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Game, Status
from leaderboards.stats import MAX_CHART_POINTS
from tests.leaderboards.support import add_game, add_win, get, unsaved_game
from tests.support.factories import guest_client, make_player
from tests.support.play import API, assert_problem, create, lose, start, win

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def guest():
    return guest_client()


def only_kind(client):
    (kind,) = get(client, "me/stats")["kinds"]
    return kind


def test_stats_need_a_player(client):
    assert_problem(client.get(f"{API}/me/stats/"), 401, "not_authenticated")


def test_games_never_started_and_other_players_games_do_not_count(guest):
    start(guest)
    guest.post(f"{API}/games/{start(guest)['id']}/resign/")
    add_win(make_player())

    assert get(guest, "me/stats") == {
        "played": 0,
        "won": 0,
        "daily_streak": {"current": 0, "longest": 0, "won_today": False},
        "kinds": [],
    }


def test_each_kind_of_board_has_its_own_line_in_menu_order(guest):
    win(guest, start(guest, "tentaizu", "standard"))
    win(guest, create(guest, variant="classic", layout=["*...", "....", "....", "..*."]))
    lose(guest, start(guest, level="intermediate", grade="easy"))
    win(guest, start(guest, daily="today"))
    win(guest, start(guest))

    stats = get(guest, "me/stats")

    assert (stats["played"], stats["won"], stats["daily_streak"]["current"]) == (5, 4, 1)
    assert [
        (kind["variant"], kind["level"], kind["grade"], bool(kind["best_time"]))
        for kind in stats["kinds"]
    ] == [
        ("tametsi", "beginner", "easy", True),
        ("tametsi", "intermediate", "easy", False),
        ("classic", "custom", None, False),
        ("tentaizu", "standard", "medium", True),
    ]
    assert stats["kinds"][-1]["mean_efficiency"] is None


def test_bests_and_the_chart_come_from_ranked_wins_only(guest, clock):
    quickest = add_win(guest.player, 5_000, 5)
    clock.shift(60)
    fastest = add_win(guest.player, 10_000, 30)
    add_win(guest.player, 1_000, 40, unranked_reason="hint")
    add_game(guest.player, Status.LOST, 500, 40)

    kind = only_kind(guest)

    assert kind["best_time"]["game"] == str(quickest.id)
    assert kind["best_bbbv_per_s"]["game"] == str(fastest.id)
    assert [point["mean_bbbv_per_s"] for point in kind["progress"]] == [1, 3]
    assert (kind["played"], kind["won"], kind["win_rate"]) == (4, 3, 0.75)


@pytest.mark.parametrize(
    ("history", "played", "current", "longest"),
    [
        ("won won won lost won", 5, 1, 3),
        ("won abandoned", 2, 0, 1),
        ("lost", 1, 0, 0),
        ("won won playing", 2, 2, 2),
        ("won won playing won", 4, 1, 2),
    ],
)
def test_streaks_end_at_a_game_lost_or_left(guest, clock, history, played, current, longest):
    for status in history.split():
        add_game(guest.player, status)
        clock.shift(60)

    kind = only_kind(guest)

    assert (kind["played"], kind["current_streak"]) == (played, current)
    assert kind["longest_streak"] == longest


def test_efficiency_is_the_mean_over_wins(guest):
    add_win(guest.player, bbbv=20, seq=20)
    add_win(guest.player, bbbv=10, seq=20)
    add_game(guest.player, Status.LOST, bbbv=1, seq=50)

    assert only_kind(guest)["mean_efficiency"] == 0.75


def test_a_win_by_flags_is_credited_with_the_whole_board(guest):
    add_win(guest.player, bbbv=22, bbbv_solved=1, seq=11)

    assert only_kind(guest)["mean_efficiency"] == 2


def test_a_long_history_is_charted_whole_in_few_points(guest, django_assert_num_queries):
    now = timezone.now()
    Game.objects.bulk_create(
        unsaved_game(guest.player, Status.WON, 1000 * age, at=now - timedelta(hours=age))
        for age in range(1, 201)
    )

    with django_assert_num_queries(4):
        points = only_kind(guest)["progress"]

    assert len(points) == MAX_CHART_POINTS
    assert sum(point["wins"] for point in points) == 200
    assert points[-1] == {
        "won_at": "2031-03-12T11:00:00Z",
        "wins": 4,
        "mean_time_ms": 2500,
        "best_time_ms": 1000,
        "mean_bbbv_per_s": pytest.approx((20 + 10 + 20 / 3 + 5) / 4),
        "best_bbbv_per_s": 20,
    }


def test_standby_campaign_and_carried_on_games_count_nowhere(guest):
    create(guest, variant="classic", level="beginner", standby=True)
    add_win(guest.player, source="collection", unranked_reason="collection")
    add_win(
        guest.player, source="carried_on", unranked_reason="carried_on", daily=timezone.now().date()
    )

    stats = get(guest, "me/stats")

    assert (stats["played"], stats["kinds"], stats["daily_streak"]["current"]) == (0, [], 0)
