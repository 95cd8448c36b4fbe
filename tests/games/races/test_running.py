from datetime import timedelta

import pytest

from games.models import Game
from leaderboards.models import Score
from tests.games.races.racing import ask, column, do, gather, run
from tests.support.play import (
    API,
    assert_problem,
    begin,
    lose,
    mine_cells,
    move,
    play,
    read,
    resign,
    safe_cells,
    win,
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
    win(three[0], games[0], seconds=10)
    clock.shift(timedelta(seconds=100))
    begin(three[1], games[1])
    clock.shift(timedelta(seconds=100))
    assert do(three[0], race)["status"] == "running"
    clock.shift(timedelta(seconds=21))
    seen = do(three[0], race)
    assert (seen["status"], column(seen, "place")) == ("finished", [1, 2, 3])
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
