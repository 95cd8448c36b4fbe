"""A daily can be learned under another name. Nothing helps with that, and it can win little."""

from datetime import date
from importlib import import_module

import pytest
from django.apps import apps
from django.core.management import call_command

from games.fairplay.models import DailyTry, Screening
from games.models import Game
from leaderboards.models import Best, Score, Tally
from leaderboards.tasks import screen_top_wins
from tests.games.fairplay.test_queue import screen
from tests.leaderboards.support import add_win, all_rows, board, get, names, utc
from tests.support.factories import PASSWORD, guest_client, player_client
from tests.support.play import API, assert_problem, begin, create, post, read, start, win

pytestmark = pytest.mark.usefixtures("clock", "db")

TODAY = date(2031, 3, 12)
PERIODS = ("day", "week", "month", "all")


def at(address, client):
    client.defaults["REMOTE_ADDR"] = address
    return client


def address_signal(game):
    found = [each["value"] for each in screen(game["id"])["signals"] if each["name"] == "address"]
    return found[0] if found else None


def test_no_try_gets_a_hint_until_the_daily_closes(clock):
    me = player_client()
    first = start(me, daily="today")
    problem = assert_problem(post(me, first, "hint"), 403, "daily_open")
    assert problem["detail"].endswith("at 01:00 UTC on 2031-03-13.")
    won = win(me, first)
    assert won["ranked"]
    later = [start(me, daily="today"), create(me, puzzle=won["result"]["puzzle"])]
    for moment, status in (("00:59", 403), ("01:00", 200)):
        clock.move_to(utc(f"2031-03-13 {moment}"))
        assert [post(me, game, "hint").status_code for game in later] == [status, status]


def test_a_win_counts_on_its_daily_and_for_the_streak_and_nowhere_else():
    me = player_client("ada")
    ordinary = add_win(me.player, 90_000, 2, nf=False)
    game = win(me, start(me, daily="today"))
    before = all_rows()
    call_command("rebuild_scores")
    assert all_rows() == before

    assert names(board(daily="today")) == ["ada"]
    for period in PERIODS:
        assert [row["game"] for row in board(period=period)["results"]] == [str(ordinary.id)]
        assert names(board(period=period, nf="true")) == []
    standing = get(me, f"games/{game['id']}/standing")
    assert (standing["daily"]["rank"], standing["day"], standing["all_time"]) == (1, None, None)
    assert (standing["is_best_time"], standing["is_best_bbbv_per_s"]) == (False, False)
    stats = get(me, "me/stats")
    [kind] = stats["kinds"]
    assert (stats["daily_streak"]["current"], kind["won"], len(kind["progress"])) == (1, 2, 1)
    assert kind["best_time"]["game"] == str(ordinary.id)


def test_wins_that_were_listed_before_the_rule_stay_through_a_rebuild():
    add_win(player_client("ada").player, daily=TODAY, ranks_everywhere=True)
    released = all_rows()
    for model in (Game, Score):
        model.objects.update(ranks_everywhere=False)
    import_module("leaderboards.migrations.0004_dailies_apart").keep_listed_wins(apps, None)
    assert all_rows() == released

    add_win(player_client("bob").player, 5_000, daily=TODAY)
    for model in (Best, Tally, Score):
        model.objects.all().delete()
    call_command("rebuild_scores")
    assert [names(board(period=period)) for period in PERIODS] == [["ada"]] * 4
    assert names(board(daily="today")) == ["bob", "ada"]


def test_a_first_try_after_others_from_its_address_waits_for_staff_and_stays_ranked(clock):
    scout, cheat = at("192.0.2.1", guest_client()), at("192.0.2.1", player_client())
    stranger, sibling = at("192.0.2.2", player_client()), at("192.0.2.1", player_client())
    opened = start(cheat, daily="today")
    clock.shift(10)
    win(scout, start(scout, daily="today"))
    assert scout.post(f"{API}/me/delete/").status_code == 204
    suspect, honest = win(cheat, opened), win(stranger, start(stranger, daily="today"))
    elsewhere = win(sibling, start(sibling, "noguess", daily="today"))
    clock.shift(3600)
    start(at("192.0.2.2", guest_client()), daily="today")

    assert [address_signal(game) for game in (suspect, honest, elsewhere)] == [1, None, None]
    screen_top_wins()
    assert Screening.objects.get(pk=suspect["id"]).waiting_since
    assert read(cheat, suspect)["ranked"]


def test_only_a_keyed_hash_is_kept_and_for_a_week_after_the_close(clock, settings):
    for key in ("one key", "another key"):
        settings.SECRET_KEY = key
        start(at("192.0.2.1", guest_client()), daily="today")
    start(guest_client())
    assert "192.0.2.1" not in str(list(DailyTry.objects.values_list()))
    for moment, kept in (("00:59", 2), ("01:00", 0)):
        clock.move_to(utc(f"2031-03-20 {moment}"))
        screen_top_wins()
        assert len({*DailyTry.objects.values_list("address")}) == kept


@pytest.mark.parametrize("account_moved", [False, True])
@pytest.mark.parametrize("guest_first", [False, True])
def test_of_two_unfinished_tries_the_ranked_one_is_shown_and_resumed(
    clock, guest_first, account_moved
):
    me, guest = player_client(), guest_client()
    tries = {}
    for client in (guest, me) if guest_first else (me, guest):
        clock.shift(1)
        tries[client] = start(client, daily="today")
    if account_moved:
        begin(me, tries[me])
    guest.post(f"{API}/auth/login/", {"username": me.player.username, "password": PASSWORD})

    ranked = tries[me if account_moved else guest]["id"]
    standing = get(me, "dailies")["dailies"][0]["standing"]
    assert (standing["game"], standing["unranked_reason"]) == (ranked, None)
    resumed = start(me, daily="today")
    assert (resumed["id"], win(me, resumed)["ranked"]) == (ranked, True)
