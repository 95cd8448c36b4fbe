import pytest
from rest_framework.test import APIClient

from tests.support.play import API, assert_problem, create, move, play, read, resign, start


def ask(client, game):
    return client.post(f"{API}/games/{game['id']}/hint/")


def cells(*pairs):
    return [{"row": row, "col": col} for row, col in pairs]


def test_a_hint_names_its_technique_its_cells_and_the_constraints_to_light(me, game):
    hint = ask(me, game).json()
    assert (hint["technique"], hint["title"], hint["guess"]) == ("one_two_one", "1-2-1", None)
    assert (hint["mines"], hint["safe"]) == (cells((1, 0), (1, 2)), cells((1, 1), (1, 3)))
    assert hint["text"].startswith("The lit numbers read 1-2-1.")
    assert {
        "kind": "number",
        "cell": {"row": 2, "col": 1},
        "line": None,
        "cells": cells((1, 0), (1, 1), (1, 2)),
        "mines": 2,
        "side": None,
        "group": None,
    } in hint["reasons"]


@pytest.mark.parametrize("variant", ["tametsi", "noguess", "tentaizu"])
def test_following_hints_wins_an_unranked_game(me, variant):
    game = create(me, variant=variant, level="standard" if variant == "tentaizu" else "beginner")
    on_safe = "safe" if variant == "tentaizu" else "reveal"
    while not game["result"]:
        hint = ask(me, game).json()
        moves = [move("flag", **cell) for cell in hint["mines"]]
        moves += [move(on_safe, **cell) for cell in hint["safe"]]
        assert moves
        game = play(me, game, *moves)
    assert (game["status"], game["unranked_reason"]) == ("won", "hint")


def test_a_hint_unranks_the_game_at_once_and_makes_no_move(me):
    game = start(me)
    assert ask(me, game).json()["safe"] == [game["start"]]
    assert read(me, game) == game | {"ranked": False, "unranked_reason": "hint"}


@pytest.mark.parametrize(("last", "nearest"), [((0, 1), (0, 0)), ((0, 5), (0, 6))])
def test_the_hint_is_the_one_nearest_to_the_last_move(me, last, nearest):
    game = create(me, variant="classic", layout=["*.....*", *["......."] * 3, "***.***"])
    game = play(me, game, move("reveal", 1, 3), move("reveal", *last))
    assert ask(me, game).json()["mines"] == cells(nearest)


def test_a_wrong_flag_is_pointed_out(me, game):
    hint = ask(me, play(me, game, move("flag", 1, 1))).json()
    assert hint["wrong_flags"] == cells((1, 1))


def test_with_nothing_provable_the_safest_cell_comes_with_its_exact_chance(me):
    game = create(me, variant="classic", layout=[".*..", "....", "....", "...*"])
    hint = ask(me, play(me, game, move("reveal", 0, 0))).json()
    assert (hint["technique"], hint["safe"], hint["mines"]) == ("guess", [], [])
    assert hint["guess"] == {"row": 0, "col": 3, "mine_probability": 1 / 12, "exact": True}


def test_layouts_that_look_the_same_get_the_same_answer(me, game):
    twin = create(me, variant="classic", layout=["...*", "*.*.", "....", "...."])
    twin = play(me, twin, move("reveal", 3, 0))
    assert ask(me, twin).content == ask(me, game).content


def test_classic_gives_its_first_hint_before_any_mine_is_laid(me):
    assert ask(me, start(me, "classic")).json()["technique"] == "first_move"


def test_only_the_player_of_a_game_in_play_gets_a_hint(me, other):
    game = start(me)
    assert_problem(ask(APIClient(), game), 401, "not_authenticated")
    assert_problem(ask(other, game), 404, "not_found")
    assert read(me, game)["ranked"]
    assert_problem(ask(me, resign(me, game)), 409, "game_over")


def test_the_coach_names_places_as_the_client_draws_them(me, game):
    game = play(me, game, move("flag", 1, 1))
    plain = ask(me, game).json()
    turned = me.post(f"{API}/games/{game['id']}/hint/?turned=true").json()
    assert plain["text"].startswith("The first 1 (row 3, column 4)")
    assert turned["text"].startswith("The first 1 (row 4, column 3)")
    assert turned["text"].startswith(turned["steps"][0]["text"])
    words = {"look": None, "text": None, "steps": None}
    assert turned | words == plain | words


def test_a_hint_that_is_asked_for_wrongly_costs_no_rank(me):
    game = start(me)
    assert_problem(me.post(f"{API}/games/{game['id']}/hint/?turned=aslant"), 400, "invalid")
    assert read(me, game)["ranked"]
