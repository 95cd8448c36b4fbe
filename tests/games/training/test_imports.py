from random import Random

import pytest

from games.access import public_games
from tests.games.training.support import RAWVF, get, study, upload
from tests.support.play import API, assert_problem, lose, start, win

pytestmark = pytest.mark.django_db


def test_a_replay_becomes_a_private_game_without_its_players_name(me, other):
    response = upload(me, RAWVF.encode())
    game = response.json()
    assert response.status_code == 201
    assert (game["status"], game["ranked"], game["unranked_reason"]) == ("lost", False, "imported")
    assert (game["result"]["time_ms"], game["board"][1]) == (1500, "F.X.")
    for route in "", "replay/", "review/", "measures/":
        assert me.get(f"{API}/games/{game['id']}/{route}").status_code == 200
        assert_problem(other.get(f"{API}/games/{game['id']}/{route}"), 404, "not_found")
    assert not public_games(me.player).exists()
    assert b"Lovelace" not in me.get(f"{API}/me/export/").getvalue()
    study(me)
    assert get(me, "me/training")["mistakes_due"] == 1


@pytest.mark.parametrize(
    "saved",
    [RAWVF.encode(), RAWVF.replace("\n", "\r\n").encode("utf-16"), RAWVF.upper().encode()],
)
def test_the_same_replay_is_one_game_however_it_was_saved(me, saved):
    first, again = upload(me, RAWVF.encode()), upload(me, saved)
    assert (again.status_code, again.json()["id"]) == (200, first.json()["id"])


@pytest.mark.parametrize("end", [win, lose])
def test_our_own_evf_reads_back(me, end):
    played = end(me, start(me, "noguess"))
    game = upload(me, me.get(f"{API}/games/{played['id']}/evf/").content).json()
    assert (game["status"], game["board"]) == (played["status"], played["board"])
    for name in "layout", "bbbv":
        assert game["result"][name] == played["result"][name]
    assert game["result"]["time_ms"] == played["result"]["time_ms"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (Random(1).randbytes(5000), "damaged"),
        (b"*rmv" + b"\xff" * 200, "damaged"),
        (b"\x04" + bytes(60), "damaged"),
        (b"\x11Minesweeper Clone\x092005-2006" + bytes(200), "0.97"),
        (RAWVF.partition("Events")[0].encode(), "No cell is opened"),
        (RAWVF.replace("Mines: 2", "Mines: 3").encode(), "disagrees"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(me, data, cause):
    assert cause in assert_problem(upload(me, data), 400, "unreadable_replay")["detail"]
    assert not me.player.games.exists()
