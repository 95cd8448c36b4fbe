from datetime import timedelta

import pytest
from django.utils import timezone

from games.races import lobby, pacing, quick
from games.races.models import Pacer, Race, RaceRating
from games.races.running import finish_overdue_races
from puzzles.models import Puzzle
from tests.games.races.racing import (
    ask,
    beat,
    column,
    do,
    games_in,
    gather,
    pair,
    race_now,
    run,
    seconds_until,
)
from tests.support.factories import PASSWORD, guest_client, player_client
from tests.support.play import API, assert_problem, begin, lose, read, resign, start, win

pytestmark = pytest.mark.django_db


def test_the_pacers_game_counts_against_the_allowance(three, settings, monkeypatch):
    monkeypatch.setattr(lobby, "SEAT_BYTES", 0)
    race = gather(three[:1])
    three[0].put(f"{API}/races/{race['id']}/pacer/")
    settings.STORAGE_BYTES_A_DAY = 100
    assert_problem(ask(three[0], race, "start"), 429, "storage_full")
    wanted = {"variant": "tametsi", "level": "beginner"}
    assert_problem(three[1].post(f"{API}/races/quick/", wanted), 429, "storage_full")
    assert not Pacer.objects.exists()
    assert not Puzzle.objects.filter(state=Puzzle.State.DEALT).exists()


def against_pacer(client, clock, **kind):
    race = race_now(client, **kind)
    clock.shift(quick.WAIT)
    race = do(client, race)
    return race, games_in(race, [client], clock)[0]


def current(client):
    race = client.get(f"{API}/races/current/").json()["race"]
    return race and race["id"]


def test_two_who_ask_for_one_kind_are_paired_at_once(three):
    first, other_kind = race_now(three[0]), race_now(three[2], "noguess")
    assert (first["status"], seconds_until(first, "pacer_at") <= 10) == ("waiting", True)
    assert race_now(three[0])["id"] == first["id"]
    second = race_now(three[1])
    assert (second["id"], second["status"], second["rated"]) == (first["id"], "countdown", False)
    assert (column(second, "pacer"), column(second, "host")) == ([False] * 2, [False] * 2)
    assert do(three[2], other_kind)["status"] == "waiting"


def test_bots_are_paired_with_bots_alone(three):
    bots = [player_client(bot=True) for _ in range(2)]
    ids = [race_now(client)["id"] for client in (three[0], *bots, three[1])]
    assert ids[0] == ids[3] != ids[1] == ids[2]


def test_nobody_chooses_their_rival(three):
    race = race_now(three[0])
    assert_problem(ask(three[1], race, "join"), 409, "race_full")
    assert_problem(ask(three[0], race, "start"), 403, "not_host")


def test_on_a_busy_site_the_nearest_rating_comes_first_but_nobody_is_left_over(clock):
    def ask_at(rating):
        client = player_client()
        RaceRating.objects.create(player=client.player, mu=rating)
        return race_now(client)["id"]

    for _ in range(2 * quick.BUSY_RACES):
        race_now(guest_client())
    low, middle, high = ask_at(1100), ask_at(1500), ask_at(1700)
    assert len({low, middle, high}) == 3
    assert ask_at(1620) == high
    clock.shift(quick.WAIT / 2)
    assert [ask_at(2400), ask_at(2400)] == [middle, low]


def test_a_player_is_in_one_race_and_can_find_it_again(three, clock):
    waiting = race_now(three[0])
    race = race_now(three[0], "noguess")
    assert do(three[0], waiting)["players"] == []
    assert race_now(three[1], "noguess")["id"] == race["id"]
    games = games_in(race, three[:2], clock)
    assert race_now(three[0])["id"] == current(three[0]) == race["id"]
    lose(three[0], games[0])
    assert current(three[0]) is None
    assert race_now(three[0])["id"] != race["id"]


def test_a_race_among_friends_is_also_found_again(three, clock):
    race, _ = run(three[:2], clock)
    assert race_now(three[0])["id"] == current(three[1]) == race["id"]


def test_a_guest_who_signs_in_is_not_paired_into_a_second_race(three, clock):
    ada, guest, cy = three
    race, _ = pair([ada, cy], clock)
    race_now(guest)
    guest.post(f"{API}/auth/login/", {"username": "ada", "password": PASSWORD})
    assert race_now(guest_client())["status"] == "waiting"
    assert current(ada) == race["id"]


def test_who_stops_waiting_gives_the_board_back_and_is_not_paired(three, clock):
    race = race_now(three[0])
    do(three[0], race, "leave")
    assert [puzzle.state for puzzle in Puzzle.objects.all()] == ["pooled"]
    assert race_now(three[1])["id"] != race["id"]
    clock.shift(quick.WAIT)
    assert do(three[0], race)["status"] == "waiting"


def test_who_comes_back_only_to_leave_is_not_raced_against_the_pacer(three, clock):
    race = race_now(three[0])
    clock.shift(2 * quick.WAIT)
    assert do(three[0], race, "leave")["players"] == []


def test_after_ten_seconds_alone_the_pacer_races_by_moves_fixed_beforehand(three, clock):
    race = race_now(three[0])
    clock.shift(timedelta(seconds=9))
    assert column(do(three[0], race), "pacer") == [False]
    clock.shift(timedelta(seconds=1))
    seen = do(three[0], race)
    assert (seen["status"], seen["rated"], seen["par_ms"]) == ("countdown", False, None)
    assert (column(seen, "pacer"), column(seen, "progress")) == ([False, True], [0, 0])
    pacer = Pacer.objects.get()
    [game] = games_in(race, three[:1], clock)
    replay = f"{API}/races/{race['id']}/pacer/replay/"

    clock.shift(timedelta(milliseconds=pacer.time_ms - 1))
    running = do(three[0], race)["players"][1]
    assert (running["status"], running["time_ms"]) == ("playing", None)
    assert 0 < running["progress"] < 1
    clock.shift(timedelta(milliseconds=1))
    seen = do(three[0], race)
    assert (column(seen, "place"), seconds_until(seen, "ends_at")) == ([None, 1], 180)
    assert_problem(three[0].get(replay), 403, "race_running")

    win(three[0], game, seconds=pacer.time_ms / 1000 + 1)
    seen = do(three[0], race)
    assert (seen["status"], column(seen, "place")) == ("finished", [2, 1])
    assert seen["par_ms"] == Race.objects.get().puzzle.par_ms
    assert three[1].get(replay).json()["moves"][-1]["at_ms"] == pacer.time_ms
    assert three[0].get(f"{API}/me/ratings/").json() == {"results": []}


@pytest.mark.parametrize("kind", ["classic beginner", "tentaizu standard", "noguess beginner"])
def test_who_is_quicker_than_the_pacer_need_not_wait_for_it(three, clock, kind):
    variant, level = kind.split()
    race, game = against_pacer(three[0], clock, variant=variant, level=level)
    win(three[0], game, seconds=0.001)
    seen = do(three[0], race)
    assert (seen["status"], seen["players"][0]["place"]) == ("finished", 1)


def test_the_pacer_takes_the_players_pace_and_eases_off_after_beating_them(
    three, clock, monkeypatch
):
    asked, real = [], pacing.pacer_moves
    monkeypatch.setattr(pacing, "pacer_moves", lambda *args: asked.append(args[2]) or real(*args))
    won = win(three[0], start(three[0]), seconds=70)
    race, game = against_pacer(three[0], clock)
    resign(three[0], game)
    again = do(three[0], race, "rematch")
    assert (again["status"], column(again, "pacer")) == ("countdown", [False, True])
    pars = [Race.objects.get(pk=each["id"]).par_ms for each in (race, again)]
    pace = 70_000 / won["result"]["par_ms"]
    assert asked == pytest.approx([pace * pars[0], pacing.HANDICAP_STEP * pace * pars[1]])


def test_a_host_can_add_the_pacer_to_a_race_among_friends(three, clock):
    race = gather(three[:2])
    pacer = f"{API}/races/{race['id']}/pacer/"
    assert_problem(three[1].put(pacer), 403, "not_host")
    assert column(three[0].put(pacer).json(), "pacer") == [False, False, True]
    do(three[1], race, "leave")
    [game] = games_in(do(three[0], race, "start"), three[:1], clock)
    assert_problem(three[0].delete(pacer), 409, "race_started")
    lose(three[0], game)
    assert column(do(three[0], race), "place") == [2, 1]
    assert column(do(three[0], race, "rematch"), "pacer") == [False, True]


def test_leaving_is_a_loss_however_far_one_had_come(three, clock):
    race, games = pair(three[:2], clock, level="expert")
    begin(three[0], games[0])
    do(three[0], race, "leave")
    assert read(three[0], games[0])["status"] == "abandoned"
    lose(three[1], games[1])
    seen = do(three[1], race)
    assert column(seen, "place") == [2, 1]
    assert column(seen, "progress")[0] < column(seen, "progress")[1]


def test_who_vanished_first_has_lost_to_one_who_gave_up_later(three, clock):
    race, games = pair(three[:2], clock)
    begin(three[0], games[0])
    clock.shift(timedelta(seconds=59))
    do(three[1], race, "leave")
    assert seconds_until(do(three[1], race), "ends_at") == 1
    clock.shift(timedelta(seconds=1))
    assert column(do(three[1], race), "place") == [2, 1]


def test_a_race_that_both_have_left_is_still_finished(three, clock):
    _, games = pair(three[::2], clock)
    win(three[0], games[0], seconds=1)
    assert finish_overdue_races() == 0
    clock.shift(timedelta(seconds=31))
    assert finish_overdue_races() == 1
    assert (Race.objects.get().finished_at, RaceRating.objects.count()) == (timezone.now(), 2)


def test_a_rematch_waits_for_the_same_rival_and_then_for_nobody(three, clock):
    ada, guest, cy = three
    race = beat(ada, cy, clock)
    assert_problem(ask(guest, race, "rematch"), 409, "race_full")
    do(ada, do(ada, race, "rematch"), "leave")
    assert do(cy, race)["rematch"] is None
    offered = do(ada, race, "rematch")
    assert race_now(guest)["id"] != offered["id"] == do(cy, race)["rematch"]
    accepted = do(cy, race, "rematch")
    assert (accepted["id"], accepted["status"]) == (offered["id"], "countdown")

    for client, game in zip((ada, cy), games_in(accepted, (ada, cy), clock), strict=True):
        resign(client, game)
    alone = do(ada, accepted, "rematch")
    clock.shift(quick.REMATCH_WAIT)
    assert column(do(ada, alone), "pacer") == [False, True]
    assert_problem(ask(cy, accepted, "rematch"), 409, "race_started")


@pytest.mark.parametrize("begin_race", [pair, run])
def test_a_rematch_from_an_earlier_result_is_a_new_race(three, clock, begin_race):
    two = three[:2]
    first, games = begin_race(two, clock)
    for client, game in zip(two, games, strict=True):
        resign(client, game)
    [_, second] = [do(client, first, "rematch") for client in two]
    for client, game in zip(two, games_in(do(two[0], second, "start"), two, clock), strict=True):
        resign(client, game)
    assert do(two[0], second)["status"] == "finished"
    third = do(two[0], first, "rematch")
    assert (third["status"], third["id"]) == ("waiting", do(two[1], second, "rematch")["id"])


def test_nobody_races_alone_in_a_rematch_offered_by_a_deleted_account(three, clock):
    ada, _, cy = three
    race = beat(ada, cy, clock)
    do(cy, race, "rematch")
    assert cy.post(f"{API}/me/delete/", {"password": PASSWORD}).status_code == 204
    assert_problem(ask(ada, race, "rematch"), 409, "race_started")
