"""Which wins are ranked, and what the others say."""

from datetime import UTC, datetime

import pytest

from games.models import Game
from leaderboards.models import Score
from tests.support.factories import PASSWORD, guest_client, player_client
from tests.support.play import (
    API,
    assert_problem,
    begin,
    create,
    lose,
    move,
    play,
    read,
    resign,
    start,
    win,
    winning_moves,
)

pytestmark = pytest.mark.usefixtures("clock", "db")

DAY = "2027-03-10"


def at(day, hour, minute=0, second=0):
    return datetime(2027, 3, day, hour, minute, second, tzinfo=UTC)


def assert_unranked(game, reason):
    assert (game["ranked"], game["unranked_reason"]) == (False, reason)
    assert not Score.objects.filter(game=game["id"]).exists()


def assert_ranked(game):
    assert (game["ranked"], game["unranked_reason"]) == (True, None)
    assert Score.objects.filter(game=game["id"]).exists()


def test_losses_and_resignations_never_rank(me):
    assert_unranked(lose(me, start(me)), "not_won")
    assert_unranked(resign(me, start(me)), "not_won")


def test_a_hinted_win_never_ranks(me):
    game = start(me)
    assert me.post(f"{API}/games/{game['id']}/hint/").status_code == 200
    assert_unranked(win(me, game), "hint")


def test_a_lucky_board_is_unranked_and_says_so_only_at_the_end(me):
    game = start(me, "classic")
    layout = ["." * 9] * 7 + ["*" + "." * 8, "*" * 9]
    Game.objects.update(layout="\n".join(layout))
    assert read(me, game)["ranked"] is True
    assert_unranked(play(me, game, move("reveal", 0, 0)), "low_bbbv")


def test_an_instant_win_is_held_for_a_human_but_not_for_a_bot(me):
    assert_unranked(win(me, start(me), seconds=0), "held")
    bot = player_client(bot=True)
    assert_ranked(win(bot, start(bot), seconds=0))


def test_the_pace_that_is_held_is_a_setting(me, settings):
    settings.HOLD_ABOVE_BBBV_PER_S = 0.01
    assert_unranked(win(me, start(me), seconds=60), "held")


def test_tentaizu_is_held_by_its_time(me):
    assert_unranked(win(me, create(me, variant="tentaizu"), seconds=2.999), "held")
    assert_ranked(win(me, create(me, variant="tentaizu"), seconds=3))


def test_a_guest_who_registers_as_a_bot_has_held_wins_released():
    guest = guest_client()
    game = win(guest, start(guest), seconds=0)
    guest.post(f"{API}/auth/register/", {"username": "robot", "password": PASSWORD, "bot": True})
    assert_ranked(read(guest, game))


def test_an_open_daily_is_resumed_and_a_second_try_is_unranked(me):
    first = begin(me, start(me, daily="today"))
    again = me.post(f"{API}/games/", {"variant": "tametsi", "level": "beginner", "daily": DAY})
    assert (again.status_code, again.json()) == (200, first)
    lose(me, first)
    assert_unranked(win(me, start(me, daily="today")), "second_try")


def test_the_daily_changes_at_midnight(me, other, clock):
    clock.move_to(at(10, 23, 59, 59))
    late = start(me, daily="today")
    clock.move_to(at(11, 0))
    assert (late["daily"], late["ranked"]) == (DAY, True)
    assert start(me, daily="today")["daily"] == "2027-03-11"
    assert_unranked(win(other, start(other, daily=DAY)), "past_daily")


@pytest.mark.parametrize(("end", "reason"), [(at(11, 0, 59, 59), None), (at(11, 1), "after_close")])
def test_a_daily_may_be_won_until_an_hour_after_its_day(me, clock, end, reason):
    clock.move_to(at(10, 23, 59, 59))
    game = begin(me, start(me, daily="today"))
    clock.move_to(end)
    assert play(me, game, *winning_moves(game))["unranked_reason"] == reason
    assert Score.objects.count() == (reason is None)


@pytest.mark.parametrize("day", ["2027-03-11", "2020-01-01", "9999-12-31", "0001-01-01"])
def test_there_is_no_daily_in_the_future_or_before_the_first(me, day):
    response = me.post(f"{API}/games/", {"variant": "tametsi", "level": "beginner", "daily": day})
    assert_problem(response, 404, "not_found")


class TestAGuestSigningIn:
    @pytest.fixture
    def guest(self):
        return guest_client()

    def merge(self, guest, account):
        body = {"username": account.player.username, "password": PASSWORD}
        assert guest.post(f"{API}/auth/login/", body).status_code == 200

    def test_brings_a_ranked_daily_that_the_account_has_not_tried(self, me, guest):
        game = win(guest, start(guest, daily="today"))
        self.merge(guest, me)
        assert_ranked(read(me, game))
        assert start(me, daily="today")["unranked_reason"] == "second_try"

    @pytest.mark.parametrize("seconds", [0, 60])
    def test_gains_no_second_try_after_the_accounts_loss(self, me, guest, clock, seconds):
        lose(me, start(me, daily="today"))
        clock.shift(60)
        game = win(guest, start(guest, daily="today"), seconds)
        self.merge(guest, me)
        assert_unranked(read(me, game), "second_try")

    def test_cannot_keep_a_spare_try_open(self, me, guest, clock):
        spare = start(guest, daily="today")
        clock.shift(60)
        lose(me, start(me, daily="today"))
        self.merge(guest, me)
        assert_unranked(win(me, spare), "second_try")

    def test_leaves_the_account_its_later_win(self, me, guest, clock):
        lose(guest, start(guest, daily="today"))
        clock.shift(60)
        game = win(me, start(me, daily="today"))
        self.merge(guest, me)
        assert_ranked(read(me, game))
