from datetime import timedelta

import ms_toollib
import pytest
import time_machine

from games.models import Game
from tests.support.factories import guest_client, player_client
from tests.support.play import API, assert_problem, create, lose, move, play, resign, start, win

pytestmark = pytest.mark.django_db

# One opening, and an island of the two cells between the mines.
LAYOUT = ["*.*..", ".**..", ".....", "....."]


def get(client, game, route):
    return client.get(f"{API}/games/{game['id']}/{route}/")


def test_a_loss_has_its_clicks_its_ratios_and_an_estimated_time():
    client = guest_client()
    game = play(client, create(client, layout=LAYOUT), move("reveal", 3, 4))
    with time_machine.travel(Game.objects.get().started_at + timedelta(seconds=4), tick=False):
        marks = [move("flag", 1, 1), move("clear", 1, 1), move("flag", 1, 1)]
        play(client, game, *marks, move("chord", 2, 0), move("chord", 2, 0), move("reveal", 0, 0))
    assert get(client, game, "measures").json() == pytest.approx(
        {
            "openings": 1,
            "islands": 1,
            "zini": 3,
            "reveals": 2,
            "flags": 3,
            "chords": 2,
            "wasted": 4,
            "ioe": 2 / 7,
            "throughput": 2 / 3,
            "correctness": 3 / 7,
            "rqp": 8,
            "stnb": None,
            "estimated_ms": 6000,
        }
    )


def test_a_win_by_flags_is_credited_with_the_whole_board():
    client = guest_client()
    game = win(client, start(client), flags=True)
    measures, result = get(client, game, "measures").json(), game["result"]
    assert measures["ioe"] == result["bbbv"] / result["clicks"]
    assert measures["estimated_ms"] == result["time_ms"]


def test_a_replay_is_read_as_the_same_win():
    client = player_client("ada")
    game = win(client, start(client, "noguess"), seconds=12, flags=True)
    response = get(guest_client(), game, "evf")
    assert response["Content-Disposition"].endswith('.evf"')
    video = ms_toollib.EvfVideo(raw_data=list(response.content))
    video.parse()
    video.analyse()
    video.current_time = 1e9
    assert (video.player_identifier, video.rtime_ms, video.is_completed) == ("ada", 12_000, True)
    assert (video.bbbv_solved, video.cl) == (game["result"]["bbbv"], game["result"]["clicks"])


@pytest.mark.parametrize(("variant", "level"), [("tentaizu", "standard"), ("classic", "beginner")])
def test_a_game_without_openings_or_without_mines_has_only_its_clicks(variant, level):
    client = guest_client()
    game = resign(client, play(client, start(client, variant, level), move("flag", 0, 0)))
    measures = get(client, game, "measures").json()
    assert (measures["flags"], measures["zini"], measures["ioe"]) == (1, None, None)
    assert_problem(get(client, game, "evf"), 404, "not_found")


@pytest.mark.parametrize("route", ["measures", "evf"])
def test_nothing_shows_of_a_game_in_play_or_of_an_open_daily(route):
    client = guest_client()
    game = start(client, daily="today")
    assert_problem(get(client, game, route), 409, "game_not_over")
    assert_problem(get(guest_client(), game, route), 404, "not_found")
    lose(client, game)
    assert_problem(get(client, game, route), 403, "daily_open")
