import json
from copy import deepcopy
from io import StringIO

import pytest
from django.core.management import call_command
from rest_framework.test import APIClient

from games import cleanup
from puzzles.designs import drafts
from puzzles.designs.models import Design
from puzzles.engine.geometry.sheets import SHEETS
from puzzles.engine.notation import PuzLevel, write_puz
from puzzles.engine.notation.described import MAX_CELLS, write_described
from puzzles.engine.notation.sketch import sketch
from puzzles.models import Puzzle
from tests.games.designs.boards import GUESSED, PICTURE, PROVED, at, draft, game_on, published
from tests.support.factories import PASSWORD, guest_client
from tests.support.play import API, assert_problem, create, lose, resign, win


def test_the_verdict_is_what_verify_prints(me, tmp_path):
    for board in PROVED, GUESSED:
        (file := tmp_path / "board.puz").write_bytes(write_puz(PuzLevel(board)))
        call_command("verify", file, variant="tessera", stdout=(printed := StringIO()))
        assert draft(me, board)["verdict"] == json.loads(printed.getvalue())


def test_a_draft_comes_back_as_it_was_sent_and_says_where_it_sticks(me):
    design = draft(me, GUESSED)
    assert design["board"] == json.loads(json.dumps(write_described(GUESSED)))
    assert (design["verdict"]["needs_guess"], design["verdict"]["stuck"]) == (True, ["1.", ".."])
    assert (design["puzzle"], design["finishing"]) == (None, False)


def test_a_verdict_that_runs_out_of_time_does_not_call_it_a_guess():
    verdict = drafts.judge(sketch("squares", "o.*. .*.. *..* .*.."), seconds=-1)
    assert (verdict.solvable, verdict.needs_guess) == (False, False)
    assert "could not tell" in verdict.reason


def test_the_proof_decides_every_cell(me):
    steps = me.get(at(draft(me), "proof/")).json()
    assert sum(len(step["opened"]) + len(step["mines"]) for step in steps) == 15
    assert sum(len(step["mines"]) for step in steps) == 3


def test_a_draft_and_the_games_on_it_are_its_authors_alone(me, other):
    design = draft(me)
    for route in "", "proof/", "sheet/", "puz/", "picture.svg", "finish/":
        assert other.get(at(design, route)).status_code == 404
    for route in "play/", "publish/", "report/":
        assert other.post(at(design, route)).status_code == 404
    assert other.put(at(design), {"board": design["board"]}).status_code == 404
    assert other.delete(at(design)).status_code == 404

    lost = lose(me, game_on(me, design))
    won = win(me, me.post(f"{API}/games/{lost['id']}/carry-on/").json())
    for game in lost, won:
        for route in "", "replay/", "puz/", "shape/", "picture.svg", "design/":
            assert other.get(f"{API}/games/{game['id']}/{route}").status_code == 404
    assert other.get(f"{API}/players/{me.player.username}/games/").json()["results"] == []
    again = {"puzzle": won["result"]["puzzle"]}
    assert other.post(f"{API}/games/", again).status_code == 404
    assert create(me, **again)["source"] == "design"


def test_staff_see_neither_a_draft_nor_the_games_on_it(me, admin_client):
    game = resign(me, game_on(me, draft(me)))
    board = f"/admin/puzzles/puzzle/{Puzzle.objects.get().pk}/"
    assert board not in admin_client.get("/admin/puzzles/puzzle/").text
    for page in "change/", "proof/", "export.puz":
        assert admin_client.get(board + page).status_code == 404
    assert game["id"] not in admin_client.get("/admin/games/game/").text
    assert admin_client.get(f"/admin/games/game/{game['id']}/change/").status_code == 302


def test_a_change_from_a_tab_that_is_behind_is_refused_and_a_retry_is_not(me):
    design = draft(me)
    change = {"board": write_described(GUESSED), "revision": design["revision"]}
    for _ in range(2):
        assert me.put(at(design), change).json()["revision"] == design["revision"] + 1
    for other in {"board": design["board"]}, {"locked": [{"row": 0, "col": 0}]}:
        assert_problem(me.put(at(design), change | other), 409, "stale_draft")


def test_editing_a_published_design_makes_a_new_draft(me):
    design = published(me)
    edited = me.put(at(design), {"board": write_described(GUESSED)}).json()
    assert (edited["id"] != design["id"], edited["puzzle"]) == (True, None)
    assert me.get(at(design)).json()["board"] == design["board"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda board: board.pop("layout"), "with 'layout'"),
        (lambda board: board["layout"].pop(), "has 3 rows"),
        (lambda board: board["shape"]["cells"].extend([{}] * MAX_CELLS), "the limit is 400"),
        (lambda board: board["shape"]["cells"].pop(), "no such cell"),
        (lambda board: board["shape"]["cells"][0].update(row=True), "'row' and a 'col'"),
        (lambda board: board["shape"]["cells"][0].update(outline=[[0, 0]] * 3), "no area"),
        (lambda board: board["shape"]["cells"][0]["outline"].append([10**12, 0]), "needs points"),
        (lambda board: board["clues"].append({"row": 0, "col": 3}), "cannot be open"),
        (lambda board: board["shape"]["groups"][-1].update(name="<b>"), "name must be one of"),
        (lambda board: board["shape"]["groups"][0].update(kind=[]), "'line' or 'colour'"),
    ],
)
def test_a_malformed_board_is_refused_with_its_cause(me, spoil, cause):
    board = json.loads(json.dumps(write_described(PROVED)))
    spoil(board)
    problem = assert_problem(me.post(f"{API}/designs/", {"board": board}), 400, "invalid")
    assert cause in problem["errors"]["board"][0]


def test_totals_that_a_client_makes_up_are_not_believed(me):
    board = deepcopy(write_described(PROVED))
    board["shape"]["groups"][0]["mines"] = 4
    design = me.post(f"{API}/designs/", {"board": board}).json()
    assert design["board"]["shape"]["groups"][0]["mines"] == 1


def test_a_player_keeps_only_so_many(me, monkeypatch):
    monkeypatch.setattr(drafts, "MAX_DESIGNS", 1)
    body = {"board": draft(me)["board"]}
    assert_problem(me.post(f"{API}/designs/", body), 409, "too_many_designs")


@pytest.mark.parametrize("tiling", SHEETS)
def test_a_picture_cut_from_a_sheet_is_edited_on_that_sheet(me, tiling):
    sheet = me.get(f"{API}/designs/sheet/?tiling={tiling}&down=1").json()
    kept = [cell for cell in sheet["cells"] if 1 <= cell["row"] < 5 and 2 <= cell["col"] < 6]
    places = [{"row": cell["row"], "col": cell["col"]} for cell in kept]
    cells = [{**c, "neighbours": [at for at in c["neighbours"] if at in places]} for c in kept]
    layout = ["######", *["##...."] * 4]
    board = {"shape": {"cells": cells, "groups": []}, "layout": layout, "clues": [], "blanks": []}
    design = me.post(f"{API}/designs/", {"board": board}).json()
    found = me.get(at(design, "sheet/")).json()
    assert (found["tiling"], found["size"]) == (tiling, "small")
    assert [c["neighbours"] for c in found["cells"]] == [c["neighbours"] for c in sheet["cells"]]
    assert all(rows * cols <= MAX_CELLS for rows, cols in SHEETS[tiling].values())


def test_a_file_and_a_finished_game_open_as_drafts(me):
    file = write_puz(PuzLevel(PROVED, "From\ta file"))
    design = me.post(f"{API}/designs/upload/", file, content_type="application/octet-stream").json()
    assert (design["title"], design["verdict"]["solvable"]) == ("From a file", True)
    game = game_on(me, design)
    assert_problem(me.post(f"{API}/games/{game['id']}/draft/"), 409, "game_not_over")
    opened = me.post(f"{API}/games/{resign(me, game)['id']}/draft/").json()
    assert opened["board"] == design["board"]


def test_drafts_follow_a_guest_and_are_in_the_download(me):
    guest = guest_client()
    design = draft(guest, PICTURE)
    guest.post(at(design, "finish/"), {"grade": "easy"})
    guest.post(f"{API}/auth/login/", {"username": me.player.username, "password": PASSWORD})
    assert me.get(at(design)).json()["finishing"]
    [exported] = json.loads(me.get(f"{API}/me/export/").getvalue())["designs"]
    assert exported["board"] == design["board"]


def test_a_design_that_nobody_played_takes_its_board_along(me):
    assert me.delete(at(published(me))).status_code == 204
    assert not Puzzle.objects.exists()


def test_the_clean_up_takes_a_board_that_nothing_holds(me):
    Puzzle.from_board(PROVED, state=Puzzle.State.DRAFT, bbbv=1).save()
    design = published(me)
    assert cleanup.remove_unused_boards() == 1
    assert str(Puzzle.objects.get().public_id) == design["puzzle"]


def test_every_board_that_was_tried_goes_with_the_account(me):
    design = draft(me, GUESSED)
    game_on(me, design)
    me.put(at(design), {"board": write_described(PROVED)})
    game_on(me, design)
    assert Puzzle.objects.count() == 2
    assert me.post(f"{API}/me/delete/", {"password": PASSWORD}).status_code == 204
    assert not Puzzle.objects.exists()


def test_designs_go_with_the_account_and_others_keep_their_games(me, other):
    design = published(me)
    draft(me, GUESSED)
    game = win(other, game_on(other, design))
    assert me.post(f"{API}/me/delete/", {"password": PASSWORD}).status_code == 204
    assert APIClient().get(at(design)).status_code == 404
    assert not Design.objects.exists()
    assert list(Puzzle.objects.values_list("title", "author")) == [("", "")]
    assert other.get(f"{API}/games/{game['id']}/replay/").status_code == 200
    assert other.post(f"{API}/games/", {"puzzle": design["puzzle"]}).status_code == 404
