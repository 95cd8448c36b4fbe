from datetime import date, timedelta

import pytest

from games.models import Game
from puzzles.dailies.scheduling import daily_for
from puzzles.engine.variants import QUICK_DAILY_KINDS
from puzzles.models import Daily
from tests.leaderboards.support import add_win, board, get, names, utc
from tests.support.factories import guest_client, player_client
from tests.support.play import API, assert_problem, begin, lose, start, win

pytestmark = pytest.mark.usefixtures("clock")

TODAY = date(2031, 3, 12)


@pytest.fixture(autouse=True)
def two_dailies_a_day(monkeypatch):
    """The larger boards would only take time to make."""
    small = tuple(kind for kind in QUICK_DAILY_KINDS if kind.level.name == "beginner")
    monkeypatch.setattr("puzzles.dailies.scheduling.QUICK_DAILY_KINDS", small)


@pytest.fixture
def ada():
    return player_client("ada")


def first_daily(client, **query):
    return get(client, "dailies", **query)["dailies"][0]


def test_a_visitor_sees_todays_eight_dailies(monkeypatch):
    monkeypatch.undo()

    day = get(None, "dailies")

    dailies = day.pop("dailies")
    assert day == {
        "date": "2031-03-12",
        "closes_at": "2031-03-13T01:00:00Z",
        "closed": False,
        "today": "2031-03-12",
        "first_day": "2031-03-12",
        "next_day_at": "2031-03-13T00:00:00Z",
        "streak": {"current": 0, "longest": 0, "won_today": False},
        "streak_needs": None,
    }
    assert len(dailies) == 8
    assert dailies[-2].pop("par_ms") >= 20_000
    assert dailies[-2] == {
        "url": "/play/tentaizu/standard?daily=2031-03-12",
        "variant": "tentaizu",
        "level": "standard",
        "grade": "medium",
        "total": 0,
        "standing": {
            "status": "not_played",
            "tries": 0,
            "game": None,
            "time_ms": None,
            "bbbv_per_s": None,
            "unranked_reason": None,
        },
        "placing": None,
    }


def test_a_standing_follows_the_tries(ada, clock):
    def standing():
        standing = first_daily(ada)["standing"]
        return [standing[name] for name in ("status", "tries", "game", "unranked_reason")]

    first = start(ada, daily="today")
    assert standing() == ["in_play", 1, first["id"], None]
    lose(ada, first)
    assert standing() == ["lost", 1, first["id"], "not_won"]
    clock.shift(1)
    second = start(ada, daily="today")
    assert standing() == ["in_play", 2, second["id"], "second_try"]
    win(ada, second)
    clock.shift(100)
    start(ada, daily="today")
    assert standing() == ["won", 3, second["id"], "second_try"]
    assert first_daily(ada)["placing"] is None


def test_a_win_shows_its_figures_and_rank(ada):
    guest = guest_client()
    win(ada, start(ada, daily="today"), seconds=20)
    game = win(guest, start(guest, daily="today"), seconds=30)

    daily = first_daily(guest)

    assert daily["standing"]["time_ms"] == 30_000
    assert daily["standing"]["bbbv_per_s"] == pytest.approx(game["result"]["bbbv"] / 30)
    assert daily["total"] == 1
    assert daily["placing"] == {"rank": 2, "best_rank": 2, "out_of": 2, "listed": False}


def test_no_answer_holds_an_open_dailys_board_or_id(ada):
    winner = player_client()
    win(winner, start(winner, daily="today"))
    lost = lose(ada, start(ada, daily="today"))
    puzzle = Game.objects.get(pk=lost["id"]).puzzle
    secrets = [str(puzzle.public_id), puzzle.public_id.hex, *puzzle.layout.split()]

    for path in (
        *("dailies/", "dailies/calendar/", "me/stats/", f"games/{lost['id']}/standing/"),
        "leaderboards/tametsi/beginner/?daily=today",
    ):
        response = ada.get(f"{API}/{path}")
        assert response.status_code == 200
        assert [secret for secret in secrets if secret in response.text] == []


@pytest.mark.parametrize("day", ["2031-03-13", "9999-12-31", "2031-03-11", "0001-01-01"])
def test_days_outside_the_archive_are_not_found(client, day):
    assert_problem(client.get(f"{API}/dailies/?date={day}"), 404, "not_found")
    assert not Daily.objects.exists()


@pytest.mark.parametrize("path", ["?date=soon", "calendar/?month=2031-13", "calendar/?month=3"])
def test_a_malformed_date_is_refused(client, path):
    assert_problem(client.get(f"{API}/dailies/{path}"), 400, "invalid")


class TestAroundMidnight:
    @pytest.mark.parametrize(
        ("now", "day", "next_day_at"),
        [
            ("2031-03-12 23:59:59", "2031-03-12", "2031-03-13T00:00:00Z"),
            ("2031-03-13 00:00:00", "2031-03-13", "2031-03-14T00:00:00Z"),
        ],
    )
    def test_today_turns_at_midnight(self, clock, now, day, next_day_at):
        clock.move_to(utc(now))

        answer = get(None, "dailies")

        assert (answer["date"], answer["next_day_at"]) == (day, next_day_at)
        assert board(daily="today")["ranking"]["daily"] == day

    @pytest.mark.parametrize(
        "won_at", ["2031-03-12 23:59:59", "2031-03-13 00:00:00", "2031-03-13 00:59:59"]
    )
    def test_a_win_before_the_close_is_ranked(self, ada, clock, won_at):
        self.begin_late_and_win(ada, clock, won_at)

        assert names(board(daily="2031-03-12")) == ["ada"]
        day = get(ada, "dailies", date="2031-03-12")
        assert (day["closed"], day["streak"]["current"]) == (False, 1)
        assert day["dailies"][0]["placing"]["rank"] == 1

    def test_a_win_in_the_hour_of_grace_is_not_on_the_new_daily(self, ada, clock):
        self.begin_late_and_win(ada, clock, "2031-03-13 00:30")

        assert names(board(daily="today")) == []
        assert first_daily(ada)["standing"]["status"] == "not_played"

    @pytest.mark.parametrize("won_at", ["2031-03-13 01:00:00", "2031-03-13 09:00:00"])
    def test_a_win_after_the_close_is_not(self, ada, clock, won_at):
        self.begin_late_and_win(ada, clock, won_at)

        assert names(board(daily="2031-03-12")) == names(board()) == []
        day = get(ada, "dailies", date="2031-03-12")
        assert (day["closed"], day["streak"]["longest"]) == (True, 0)
        assert day["dailies"][0]["standing"]["unranked_reason"] == "after_close"

    def test_yesterdays_daily_opened_at_midnight_is_not(self, ada, clock):
        first_daily(ada)
        clock.move_to(utc("2031-03-13 00:00:00"))

        win(ada, start(ada, daily="2031-03-12"))

        assert names(board(daily="2031-03-12")) == []

    def begin_late_and_win(self, client, clock, won_at):
        began = utc("2031-03-12 23:58")
        clock.move_to(began)
        game = begin(client, start(client, daily="today"))
        clock.move_to(utc(won_at))
        win(client, game, seconds=(utc(won_at) - began).total_seconds())


@pytest.mark.parametrize(
    ("now", "days_won", "streak"),
    [
        ("2031-03-12 13:00", [10, 11, 12, 12], (3, 3, True)),
        ("2031-03-12 13:00", [10, 11], (2, 2, False)),
        ("2031-03-12 13:00", [5, 6, 7, 12], (1, 3, True)),
        ("2031-03-13 00:59:59", [10, 11], (2, 2, False)),
        ("2031-03-13 01:00:00", [10, 11], (0, 2, False)),
    ],
)
def test_a_streak_lasts_until_a_day_closes_unwon(ada, clock, now, days_won, streak):
    for day in days_won:
        add_win(ada.player, daily=date(2031, 3, day), at=utc(f"2031-03-{day:02} 12:00"))
    clock.move_to(utc(now))

    assert tuple(get(ada, "dailies")["streak"].values()) == streak


def test_the_archive_cannot_mend_a_streak(ada):
    add_win(ada.player, daily=TODAY)
    add_win(ada.player, daily=TODAY - timedelta(days=1), unranked_reason="past_daily")

    assert get(ada, "dailies")["streak"]["current"] == 1


class TestCalendar:
    @pytest.fixture(autouse=True)
    def opened_in_february(self, clock):
        clock.move_to(utc("2031-02-27 12:00"))
        daily_for(date(2031, 2, 27), *QUICK_DAILY_KINDS[0][:2])
        clock.move_to(utc("2031-03-12 12:00"))

    def test_it_gives_a_month_of_results_in_three_queries(self, ada, django_assert_num_queries):
        win(ada, start(ada, daily="2031-03-02"))
        lose(ada, start(ada, "noguess", daily="2031-03-02"))
        start(ada, daily="2031-02-28")

        with django_assert_num_queries(3):
            calendar = get(ada, "dailies/calendar")

        assert (calendar["month"], len(calendar["days"])) == ("2031-03", 12)
        assert {
            (day["date"], result["variant"], result["standing"]["status"])
            for day in calendar["days"]
            for result in day["results"]
        } == {("2031-03-02", "tametsi", "won"), ("2031-03-02", "noguess", "lost")}

    def test_it_begins_on_the_first_day(self):
        assert get(None, "dailies/calendar", month="2031-02")["days"] == [
            {"date": "2031-02-27", "results": []},
            {"date": "2031-02-28", "results": []},
        ]

    @pytest.mark.parametrize("month", ["2031-01", "2031-04", "0001-01", "9999-12"])
    def test_other_months_are_not_found(self, client, month):
        assert_problem(client.get(f"{API}/dailies/calendar/?month={month}"), 404, "not_found")


@pytest.mark.parametrize(
    ("now", "days_won", "needs"),
    [
        ("2031-03-12 13:00", [11], "2031-03-12"),
        ("2031-03-13 00:30", [12], "2031-03-13"),
        ("2031-03-13 00:30", [11], "2031-03-12"),
        ("2031-03-13 01:00", [11], None),
        ("2031-03-12 13:00", [11, 12], None),
    ],
)
def test_a_streak_names_the_day_that_would_keep_it(ada, clock, now, days_won, needs):
    for day in days_won:
        add_win(ada.player, daily=date(2031, 3, day), at=utc(f"2031-03-{day} 12:00"))
    clock.move_to(utc(now))

    assert get(ada, "dailies")["streak_needs"] == needs


def test_a_win_at_a_second_try_opens_the_dailys_replays(ada):
    lose(ada, start(ada, daily="today"))
    assert not board(ada, daily="today")["replays_open"]

    win(ada, start(ada, daily="today"))

    page = board(ada, daily="today")
    assert (page["me"], page["replays_open"]) == (None, True)
    assert not board(daily="today")["replays_open"]
