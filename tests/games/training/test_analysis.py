from contextlib import nullcontext
from itertools import combinations
from random import Random

import pytest
from rest_framework.test import APIClient

from games.models import Game
from puzzles.engine.geometry.grid import indices
from puzzles.engine.notation import PuzLevel, write_puz
from puzzles.engine.rules.view import View
from puzzles.engine.training.analysis import Impossible, analyse
from puzzles.engine.variants import VARIANTS
from tests.games.training.support import upload
from tests.puzzles.boards import TESSERA, TESSERA_DAILY, store
from tests.puzzles.engine.coach.positions import small_game, true_chances
from tests.support.play import API, assert_problem, begin, resign, start

POSITION = ["....", "....", "1211", "0000"]


def ask(client, **body):
    return client.post(f"{API}/analysis/", body)


def shown(game):
    return {name: game[name] for name in ("board", "mines", "row_totals", "col_totals")}


def cells(listed):
    return [(cell["row"], cell["col"]) for cell in listed]


@pytest.mark.parametrize("variant", ["classic", "tametsi"])
def test_proofs_and_exact_odds_are_those_of_counting_every_layout(variant):
    random = Random(24)
    for _ in range(25):
        view = small_game(random, VARIANTS[variant], marks=2).view()
        found, true = analyse(view), true_chances(view)
        odds = {view.geometry.cell(index): chance for index, chance in found.odds.items()}
        for sure in 0, 1:
            assert {c for c in odds if odds[c] == sure} == {c for c in true if true[c] == sure}
        assert found.exact or variant == "tametsi"
        assert not found.exact or odds == pytest.approx({c: float(true[c]) for c in true})


def test_a_typed_position_is_impossible_exactly_when_no_layout_fits():
    random, verdicts = Random(24), set()
    for _ in range(300):
        text = "\n".join("".join(random.choices(".0123", (8, 1, 3, 2, 1), k=3)) for _ in range(3))
        view = View(text, random.randint(1, 4))
        hidden = [at for at, symbol in enumerate(text) if symbol == "."]
        layouts = (sum(1 << at for at in each) for each in combinations(hidden, view.mine_count))
        clues = [(view.geometry.around(at), view.number(at)) for at in indices(view.numbered)]
        fits = any(all((cells & mines).bit_count() == n for cells, n in clues) for mines in layouts)
        verdicts.add(fits)
        with nullcontext() if fits else pytest.raises(Impossible):
            analyse(view)
    assert verdicts == {True, False}


def test_anyone_may_analyse_and_flags_are_not_trusted(db):
    found = ask(APIClient(), board=["....", ".F..", *POSITION[2:]], mines=3).json()
    assert (cells(found["safe"]), cells(found["mines"])) == ([(1, 1), (1, 3)], [(1, 0), (1, 2)])
    assert found["odds"] == [[0.25] * 4, [1, 0, 1, 0], [None] * 4, [None] * 4]
    assert (found["exact"], cells(found["hint"]["wrong_flags"])) == (True, [(1, 1)])


@pytest.mark.parametrize(
    ("board", "mines", "clash"),
    [
        (["....", "....", "1310", "0000"], 3, {"number"}),
        (["4.", ".."], 3, {"number"}),
        (POSITION, 1, {"total"}),
        (POSITION, 9, {"total"}),
    ],
)
def test_an_impossible_position_names_the_clues_that_clash(me, board, mines, clash):
    problem = assert_problem(ask(me, board=board, mines=mines), 400, "impossible_position")
    assert {clue["kind"] for clue in problem["clash"]} == clash


@pytest.mark.parametrize(
    "fault",
    [{"board": ["..", "..."]}, {"board": ["9."]}, {"board": []}, {"row_totals": [1, 1, 0, 0]}],
)
def test_a_malformed_position_is_invalid(me, fault):
    assert_problem(ask(me, **{"board": POSITION, "mines": 3, **fault}), 400, "invalid")


def test_the_callers_ranked_game_is_refused_even_mirrored_until_it_ends(me, other):
    game = begin(me, start(me, "noguess"))
    mirrored = {**shown(game), "board": [row[::-1] for row in game["board"]]}
    for position in shown(game), mirrored:
        assert_problem(ask(me, **position), 403, "game_in_play")
    assert ask(other, **shown(game)).status_code == 200
    resign(me, game)
    assert ask(me, **shown(game)).status_code == 200


def test_an_open_daily_is_refused_to_everyone_until_it_closes(me, clock):
    game = begin(me, start(me, daily="today"))
    for client in me, APIClient():
        assert_problem(ask(client, **shown(game)), 403, "daily_open")
    clock.shift(86400)
    assert ask(me, **shown(game)).status_code == 200


def test_a_shaped_position_takes_its_shape_from_a_finished_game(me):
    store(TESSERA)
    game = start(me, "tessera")
    assert_problem(ask(me, **shown(game), game=game["id"]), 409, "game_not_over")
    layout = resign(me, game)["result"]["layout"]
    found = ask(me, **shown(game), game=game["id"]).json()
    assert found["safe"] or found["mines"]
    assert all(layout[row][col] == "." for row, col in cells(found["safe"]))
    assert all(layout[row][col] == "*" for row, col in cells(found["mines"]))


@pytest.mark.parametrize(
    ("kind", "code"), [({}, "game_in_play"), ({"daily": "today"}, "daily_open")]
)
def test_another_game_with_the_same_shape_is_no_way_to_a_tessera_in_play(me, other, kind, code):
    store(TESSERA_DAILY if kind else TESSERA)
    game = start(me, "tessera", (TESSERA_DAILY if kind else TESSERA).level.name, **kind)
    file = write_puz(PuzLevel(Game.objects.get().puzzle.board))
    copy = resign(other, upload(other, file, "games/upload").json())
    assert_problem(ask(me, **shown(game), game=copy["id"]), 403, code)
    assert ask(other, **shown(game), game=copy["id"]).status_code == (403 if kind else 200)


@pytest.mark.parametrize(
    ("text", "mines"),
    [
        ("4x4x3\nHHHH\nHHHH\n1211\n0000\n\nCreated by a program\n", 3),
        ("\ufeffMy game\r\n4 x 4 x 3\r\nh h h h\r\nh h h h\r\n1 2 1 1\r\n0 0 0 0", 3),
        ("….\n?,?,?,?\n1211\n0000", None),
        ("```csv\n....\n....\n1211\n0000\n```", None),
        ("From a forum\nMines: 3\n....\n....\n1211\n0000\nAny ideas?", 3),
        ("My game,,,\n.,.,.,.\n.,.,.,.\n1,2,1,1\n0,0,0,0\n3 mines", 3),
    ],
)
def test_a_position_is_read_as_people_write_it(me, text, mines):
    assert upload(me, text.encode(), "analysis/read").json() == {"board": POSITION, "mines": mines}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("..\n...", "Line 2 has 3"),
        ("..\n.9", "'9'"),
        ("xm\n12", "'x'"),
        ("2x3x1\nHH\nHH", "3 rows"),
        ("", "no rows"),
    ],
)
def test_text_that_is_no_position_is_refused_with_its_cause(me, text, cause):
    response = upload(me, text.encode(), "analysis/read")
    assert cause in assert_problem(response, 400, "unreadable_board")["detail"]
