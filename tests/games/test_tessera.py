"""Shaped boards and slow kinds, through the API."""

from dataclasses import replace

import pytest
from rest_framework.test import APIClient

from games.models import Game
from puzzles.engine.geometry.grid import indices
from puzzles.engine.notation import PuzLevel, read_puz, write_puz
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.variants import SLOW_KINDS
from puzzles.models import Puzzle
from tests.games.solver import addresses, next_step
from tests.games.test_records import replay_of, upload
from tests.games.test_secrecy import assert_hidden_from, get
from tests.puzzles.engine.samples import TILED, sample
from tests.support.play import (
    API,
    assert_problem,
    create,
    lose,
    move,
    play,
    post,
    read,
    resign,
    send,
    start,
    win,
)

pytestmark = pytest.mark.usefixtures("clock")

LARGER = [kind for kind in SLOW_KINDS if kind.variant.shaped and kind.level.name != "beginner"]
BOARDS = TILED | {str(kind): (kind, sample(kind)) for kind in LARGER}
HEXAGONS = TILED["hexagons"]


def deal(client, kind, verified):
    Puzzle.from_verified(kind, verified, Puzzle.State.POOLED).save()
    return start(client, kind.variant.name, kind.level.name, grade=kind.grade)


def puz(board):
    return write_puz(PuzLevel(board, "A level", "", ""))


@pytest.mark.sqlite
@pytest.mark.parametrize("name", BOARDS)
def test_a_solver_that_knows_only_the_answers_wins_and_agrees_on_the_grade(me, clock, name):
    game = deal(me, *BOARDS[name])
    assert (game["status"], game["start"], game["needs_guess"]) == ("playing", None, False)
    shape, grades = get(me, game, "shape/").json(), []
    clock.shift(100)
    while game["result"] is None:
        grade, found = next_step(game, shape)
        grades.append(grade)
        game = play(me, game, *(move("flag" if found[at] else "reveal", *at) for at in found))
    assert (game["status"], game["ranked"], game["result"]["time_ms"]) == ("won", True, 100_000)
    assert game["grade"] == ("hard" if "hard" in grades else "medium")
    if game["grade"] == "medium":
        assert (game["result"]["stalls"], game["result"]["hard_stalls"]) == (
            grades.count("medium"),
            0,
        )
    assert get(me, game, "shape/").json() == shape


@pytest.mark.parametrize("kind", [kind for kind in SLOW_KINDS if not kind.variant.shaped], ids=str)
def test_a_fiendish_board_is_dealt_and_its_result_shows_its_stalls(me, kind):
    game = win(me, deal(me, kind, sample(kind)))
    assert (game["grade"], game["ranked"]) == ("fiendish", True)
    assert game["result"]["hard_stalls"] == sample(kind).hard_stalls >= 4


def test_no_answer_shows_which_hidden_cells_are_blank(me):
    kind, verified = next(
        each for each in TILED.values() if each[1].board.blanks & ~each[1].board.clues
    )
    board = verified.board
    hidden_blanks = board.blanks & ~board.clues
    twins = [board, replace(board, blanks=board.blanks ^ hidden_blanks)]
    assert twins[0] != twins[1]
    blank = board.geometry.cell(next(indices(hidden_blanks)))

    def everything_said(twin):
        game = deal(me, kind, replace(verified, board=twin))
        said = [game, play(me, game, move("flag", *blank), move("chord", *blank))]
        said += [get(me, game, route).json() for route in ("?ahead=true", "shape/", "puz/")]
        said += [dict(get(me, game, "shape/").headers), post(me, game, "hint").json()]
        said.append(me.get(f"{API}/games/").json()["results"][0])
        text = repr(said)
        game = play(me, read(me, game), move("clear", *blank), move("reveal", *blank))
        Game.objects.all().delete()
        return text.replace(game["id"], ""), game["board"][blank.row][blank.col]

    (with_blanks, symbol), (without, number) = map(everything_said, twins)
    assert with_blanks == without
    assert (symbol, number.isdigit()) == ("-", True)


def test_a_shaped_game_keeps_its_secrets_and_then_replays_and_carries_on(me, other, admin_client):
    new = deal(me, *HEXAGONS)
    assert_hidden_from(me, new)
    assert_problem(get(other, new, "shape/"), 404, "not_found")
    nowhere = divmod("".join(new["board"]).index("#"), new["cols"])
    assert_problem(send(me, new, [move("flag", *nowhere)]), 400, "illegal_move")
    lost = lose(me, new)
    assert "<polygon" in admin_client.get(f"/admin/games/game/{lost['id']}/change/").text
    assert replay_of(lost)["first_board"] == new["board"]
    assert_problem(get(me, lost, "mbf/"), 404, "not_found")
    for again in (post(me, lost, "carry-on").json(), create(me, puzzle=lost["result"]["puzzle"])):
        assert again["board"] == new["board"]
        assert win(me, again, flags=True)["ranked"] is False


@pytest.mark.parametrize(("variant", "groups"), [("tametsi", 18), ("classic", 0)])
def test_a_square_game_has_a_shape_too(me, variant, groups):
    game = start(me, variant)
    shape = get(me, game, "shape/").json()
    assert addresses(shape["cells"][0]["neighbours"]) == {(0, 1), (1, 0), (1, 1)}
    totals = [group["mines"] for group in shape["groups"]]
    assert (len(shape["cells"]), len(totals)) == (81, groups)
    assert totals == (game["row_totals"] or []) + (game["col_totals"] or [])
    assert_problem(get(me, resign(me, game), "puz/"), 404, "not_found")


def test_a_finished_board_is_exported_and_uploaded_as_the_same_level(me):
    first = deal(me, *HEXAGONS)
    assert_problem(get(me, first, "puz/"), 409, "game_not_over")
    file = get(APIClient(), resign(me, first), "puz/").content
    game = upload(me, file).json()
    assert (game["variant"], game["level"], game["unranked_reason"]) == (
        "tessera",
        "custom",
        "own_layout",
    )
    assert (game["grade"], game["needs_guess"], game["mines"]) == (
        first["grade"],
        False,
        first["mines"],
    )
    assert read_puz(get(me, win(me, game), "puz/").content) == read_puz(file)


def test_a_level_that_needs_a_guess_says_so_first_and_plays(me):
    game = upload(me, puz(sketch("squares", "*. .."))).json()
    assert (game["needs_guess"], game["grade"], game["status"]) == (True, None, "playing")
    assert win(me, game)["result"]["stalls"] is None


def test_a_broken_level_is_refused_and_leaves_nothing(me):
    assert_problem(upload(me, puz(HEXAGONS[1].board)[:-40]), 400, "unreadable_board")
    assert not Puzzle.objects.exists()
