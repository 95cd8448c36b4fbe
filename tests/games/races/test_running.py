from datetime import timedelta

import pytest
from django.db import OperationalError
from rest_framework.test import APIClient

from accounts.tokens import issue_token
from games.models import Game
from leaderboards.models import Score
from tests.games.races.racing import ask, column, do, gather, run, seconds_until
from tests.support.factories import PASSWORD
from tests.support.play import (
    API,
    assert_problem,
    begin,
    create,
    lose,
    mine_cells,
    move,
    play,
    post,
    read,
    resign,
    safe_cells,
    send,
    win,
    winning_moves,
)

pytestmark = pytest.mark.django_db


def test_everyone_gets_the_same_board_on_the_same_clock(three, clock):
    race, games = run(three, clock)
    clock.shift(timedelta(seconds=3))
    assert len({game.layout for game in Game.objects.all()}) == 1
    for client, game in zip(three, games, strict=True):
        assert do(client, race)["game"] == game["id"]
        assert (read(client, game)["elapsed_ms"], game["unranked_reason"]) == (3000, "race")


def test_winners_are_placed_by_time_and_the_rest_by_solved_bbbv(three, clock):
    race, games = run(three, clock, level="expert")
    lost = lose(three[0], games[0])
    further = begin(three[1], games[1])
    resign(three[1], play(three[1], further, *(move("reveal", *c) for c in safe_cells(lost)[:200])))
    assert column(do(three[0], race), "place") == [None, None, None]
    win(three[2], games[2], seconds=40)
    seen = do(three[0], race)
    assert (seen["status"], column(seen, "place")) == ("finished", [3, 2, 1])
    assert column(seen, "status") == ["lost", "abandoned", "won"]
    assert column(seen, "time_ms") == [None, None, 40_000]
    assert column(seen, "game") == [game["id"] for game in games]
    assert 0 < column(seen, "progress")[0] < column(seen, "progress")[1] < 1
    assert not Score.objects.exists()


def test_a_winners_place_shows_while_the_others_play_on(three, clock):
    race, games = run(three, clock)
    win(three[1], games[1], seconds=9)
    win(three[0], games[0], seconds=12)
    seen = do(three[2], race)
    assert (seen["status"], column(seen, "place")) == ("running", [2, 1, None])


def test_tentaizus_progress_does_not_tell_a_right_flag_from_a_wrong_one(three, clock):
    race, games = run(three[:2], clock, variant="tentaizu", level="standard")
    safe = next((r, c) for r, c in safe_cells(games[0]) if games[0]["board"][r][c] == ".")
    wrong = play(three[0], games[0], move("flag", *safe))
    right = play(three[1], games[1], move("flag", *mine_cells(games[1])[0]))
    assert column(do(three[0], race), "progress") == [0.1, 0.1]
    resign(three[0], wrong)
    resign(three[1], right)
    assert column(do(three[0], race), "place") == [2, 1]


def test_the_last_game_to_end_opens_the_replays_without_a_poll(
    three, clock, django_capture_on_commit_callbacks
):
    _, games = run(three[:2], clock)
    with django_capture_on_commit_callbacks(execute=True):
        win(three[0], games[0])
        lose(three[1], games[1])
    assert three[2].get(f"{API}/games/{games[0]['id']}/replay/").status_code == 200


def test_nobody_waits_long_for_a_player_who_has_vanished(three, clock):
    race = do(three[0], gather(three), "start")
    clock.shift(timedelta(seconds=5))
    games = [read(client, {"id": do(client, race)["game"]}) for client in three[:2]]
    lose(three[0], games[0])
    clock.shift(timedelta(seconds=100))
    begin(three[1], games[1])
    clock.shift(timedelta(seconds=100))
    assert do(three[0], race)["status"] == "running"
    clock.shift(timedelta(seconds=21))
    seen = do(three[0], race)
    assert (seen["status"], column(seen, "place")) == ("finished", [1, 1, 3])
    assert read(three[1], games[1])["status"] == "abandoned"
    assert do(three[2], race)["game"] is None


def test_a_race_ends_after_thirty_minutes(three, clock):
    race, games = run(three[:2], clock)
    clock.shift(timedelta(minutes=29))
    assert [do(client, race)["status"] for client in three[:2]] == ["running"] * 2
    clock.shift(timedelta(minutes=9))
    seen = do(three[0], race)
    assert (seen["status"], column(seen, "place")) == ("finished", [1, 1])
    assert read(three[0], games[0])["result"]["time_ms"] == 30 * 60_000


def test_everyone_who_asks_for_a_rematch_gets_the_same_one(three, clock):
    race, games = run(three[:2], clock, variant="noguess")
    assert_problem(ask(three[0], race, "rematch"), 409, "race_not_over")
    for client, game in zip(three, games, strict=False):
        resign(client, game)
    do(three[0], race)
    first = do(three[1], race, "rematch")
    second = do(three[2], race, "rematch")
    assert first["id"] == second["id"] == do(three[0], race)["rematch"]
    assert (second["variant"], column(second, "host")) == ("noguess", [True, False])


def test_a_poll_is_one_query_besides_the_tokens(three, clock, django_assert_num_queries):
    race, _ = run(three, clock)
    with django_assert_num_queries(2):
        do(three[0], race)


def test_the_thirty_minutes_hold_though_nobody_polls(three, clock):
    race, games = run(three[:2], clock)
    late = begin(three[1], games[1])
    win(three[0], games[0])
    clock.shift(timedelta(minutes=35))
    assert create(three[2], puzzle=read(three[0], games[0])["result"]["puzzle"])
    assert_problem(post(three[1], late, "hint"), 409, "racing")
    assert_problem(send(three[1], late, winning_moves(late)), 409, "game_over")
    ended = read(three[1], late)
    assert (ended["status"], ended["result"]["time_ms"]) == ("abandoned", 30 * 60_000)
    assert column(do(three[0], race), "place") == [1, 2]


def test_marking_blindly_does_not_beat_right_flags(three, clock):
    race, games = run(three[:2], clock, variant="tentaizu", level="standard")
    rows = enumerate(games[0]["board"])
    hidden = [(row, col) for row, line in rows for col, face in enumerate(line) if face == "."]
    resign(three[0], play(three[0], games[0], *(move("safe", *cell) for cell in hidden[:-1])))
    flags = [move("flag", *cell) for cell in mine_cells(games[1])[:9]]
    resign(three[1], play(three[1], games[1], *flags))
    assert column(do(three[0], race), "place") == [2, 1]


@pytest.mark.parametrize("account_came", [False, True])
def test_signing_in_keeps_the_seat_that_has_come_further(three, clock, account_came):
    ada, guest, cy = three
    race = do(ada, gather(three), "start")
    clock.shift(timedelta(seconds=5))
    if account_came:
        do(ada, race)
    won = win(guest, read(guest, {"id": do(guest, race)["game"]}))
    guest.post(f"{API}/auth/login/", {"username": "ada", "password": PASSWORD})
    resign(cy, {"id": do(cy, race)["game"]})
    seen = do(ada, race)
    assert (seen["game"], column(seen, "username")) == (won["id"], ["ada", "cy"])
    assert (seen["status"], column(seen, "place")) == ("finished", [1, 2])
    assert create(cy, puzzle=read(ada, won)["result"]["puzzle"])


def test_a_read_only_token_watches_without_turning_up(three, clock):
    race = do(three[0], gather(three[:2]), "start")
    clock.shift(timedelta(seconds=30))
    _, secret = issue_token(three[0].player, "overlay", "read")
    seen = do(APIClient(headers={"Authorization": f"Bearer {secret}"}), race)
    assert (seen["game"], column(seen, "away")) == (None, [True, True])
    assert not Game.objects.exists()


def test_a_race_that_is_still_on_is_no_loss(three, clock):
    run(three[:2], clock)
    assert three[0].get(f"{API}/me/stats/").json()["played"] == 0


def test_a_win_is_answered_though_the_race_cannot_be_brought_up_to_date(
    three, clock, monkeypatch, django_capture_on_commit_callbacks
):
    def fail(*arguments):
        raise OperationalError

    _, games = run(three[:2], clock)
    monkeypatch.setattr("games.races.receivers.poll", fail)
    with django_capture_on_commit_callbacks(execute=True):
        win(three[0], games[0])
    assert read(three[0], games[0])["status"] == "won"


@pytest.mark.parametrize(("won_after", "grace"), [(10, 60), (200, 100), (900, 180)])
def test_a_win_leaves_the_others_a_time_that_they_can_see(three, clock, won_after, grace):
    race, games = run(three[:2], clock)
    win(three[0], games[0], seconds=won_after)
    clock.shift(timedelta(seconds=won_after + grace - 1))
    seen = do(three[1], race)
    assert (seen["status"], seconds_until(seen, "ends_at")) == ("running", 1)
    clock.shift(timedelta(seconds=1))
    seen = do(three[1], race)
    assert (column(seen, "place"), column(seen, "timed_out")) == ([1, 2], [False, True])


def test_an_idle_racer_holds_up_one_who_has_lost_for_three_minutes(three, clock):
    race, games = run(three[:2], clock)
    lose(three[0], games[0])
    clock.shift(timedelta(seconds=100))
    assert seconds_until(do(three[1], race), "ends_at") == pytest.approx(80, abs=0.01)
    begin(three[1], games[1])
    assert seconds_until(do(three[1], race), "ends_at") == 180
    clock.shift(timedelta(seconds=180))
    assert do(three[1], race)["status"] == "finished"


def test_the_bars_at_the_finish_show_what_the_places_rest_on(three, clock):
    race, games = run(three[:2], clock, level="expert")
    for client, game in zip(three, games, strict=False):
        lose(client, game)
    solved = [Game.objects.get(pk=game["id"]) for game in games]
    shares = [round(game.bbbv_solved / game.bbbv, 3) for game in solved]
    assert column(do(three[0], race), "progress") == shares


def test_a_classic_race_has_one_layout_and_one_safe_start(three, clock):
    race, games = run(three[:2], clock, variant="classic", level="expert")
    start = games[0]["start"]
    assert (race["grade"], games[1]["start"]) == ("", start)
    elsewhere = move("reveal", (start["row"] + 5) % 16, start["col"])
    assert_problem(send(three[0], games[0], [elsewhere]), 400, "illegal_move")
    boards = [begin(client, game)["board"] for client, game in zip(three, games, strict=False)]
    assert boards[0] == boards[1]
    assert boards[0][start["row"]][start["col"]] == "0"
    assert len({game.layout for game in Game.objects.all()}) == 1
