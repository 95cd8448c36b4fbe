from random import Random

import pytest
from django.db import connection

from accounts import services
from common import chunks
from games.access import public_games
from puzzles.models import Puzzle
from tests.games.training.support import RAWVF, get, study, upload
from tests.support.factories import PASSWORD, guest_client
from tests.support.play import API, assert_problem, create, lose, start, win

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


def test_staff_see_no_import_and_its_board_goes_with_the_account(me, other, admin_client):
    played = win(other, start(other, "classic"))
    game = upload(me, other.get(f"{API}/games/{played['id']}/evf/").content).json()
    assert (game["level"], Puzzle.objects.count()) == ("beginner", 2)
    assert game["id"] not in admin_client.get("/admin/games/game/").text
    services.delete_account(me.player)
    assert str(Puzzle.objects.get().public_id) == played["result"]["puzzle"]


def test_later_games_on_an_imports_board_are_as_private_and_go_with_it(me, other, admin_client):
    played = lose(other, start(other, "noguess"))
    lost = upload(me, other.get(f"{API}/games/{played['id']}/evf/").content).json()
    carried_on = me.post(f"{API}/games/{lost['id']}/carry-on/").json()
    for game in win(me, carried_on), win(me, create(me, puzzle=lost["result"]["puzzle"])):
        assert me.get(f"{API}/games/{game['id']}/replay/").status_code == 200
        assert_problem(other.get(f"{API}/games/{game['id']}/"), 404, "not_found")
        assert game["id"] not in admin_client.get("/admin/games/game/").text
    assert not public_games(me.player).exists()
    me.player.games.get(pk=lost["id"]).delete()
    services.delete_account(me.player)
    assert not Puzzle.objects.filter(public_id=lost["result"]["puzzle"]).exists()


def test_a_guests_copies_of_an_accounts_replays_are_dropped_a_few_at_a_time(me, monkeypatch):
    monkeypatch.setattr(chunks, "FIRST_LIMIT", 1)
    monkeypatch.setattr(chunks, "MAX_LIMIT", 1)
    files = [RAWVF.replace("1.5", f"{second}.5").encode() for second in (1, 2, 3)]
    guest = guest_client()
    kept = {upload(me, file).json()["id"] for file in files[:2]}
    kept.add([upload(guest, file).json()["id"] for file in files][-1])
    deleted = []

    def note(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        if sql.startswith('DELETE FROM "games_game"'):
            deleted.append(context["cursor"].rowcount)
        return result

    with connection.execute_wrapper(note):
        services.sign_in(guest.player, me.player.username, PASSWORD)
    assert deleted == [1, 1]
    assert {str(game.pk) for game in me.player.games.all()} == kept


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
