import pytest

from games.models import Game
from puzzles.engine.variants import QUICK_KINDS
from tests.games.boards import SMALL
from tests.support.play import (
    API,
    assert_problem,
    begin,
    create,
    move,
    play,
    read,
    resign,
    send,
    start,
    win,
)

CUSTOM = {"variant": "classic", "level": "custom", "rows": 5, "cols": 7, "mines": 3}


def test_tametsi_shows_its_totals_and_start_and_nothing_else(me):
    game = start(me, "tametsi", "expert")
    assert (game["status"], game["grade"], game["seq"]) == ("ready", "medium", 0)
    assert game["board"] == ["." * 30] * 16
    assert game["start"] == {"row": 0, "col": 0}
    assert (len(game["row_totals"]), len(game["col_totals"])) == (16, 30)
    assert sum(game["row_totals"]) == sum(game["col_totals"]) == game["mines_left"] == 99
    assert (game["ranked"], game["result"], game["elapsed_ms"]) == (True, None, 0)


def test_tentaizu_starts_its_clock_with_its_clues(me, clock):
    game = create(me, variant="tentaizu")
    assert (game["status"], game["level"], game["start"]) == ("playing", "standard", None)
    assert any(symbol.isdigit() for symbol in "".join(game["board"]))
    assert win(me, game, seconds=42)["result"]["time_ms"] == 42_000


@pytest.mark.parametrize("kind", QUICK_KINDS, ids=str)
def test_every_kind_can_be_dealt_and_won(me, kind, monkeypatch):
    monkeypatch.setattr("puzzles.pool.shelves.ON_DEMAND_SECONDS", 60)
    game = win(me, start(me, kind.variant.name, kind.level.name, grade=kind.grade))
    assert (game["grade"], game["ranked"]) == (kind.grade, True)


def test_classic_lays_its_mines_around_a_free_first_reveal(me):
    game = create(me, **{**CUSTOM, "mines": 26})
    assert (game["unranked_reason"], game["grade"], game["row_totals"]) == ("custom", None, None)
    result = play(me, game, move("reveal", 2, 3))["result"]
    assert result["layout"] == ["*******", "**...**", "**...**", "**...**", "*******"]


def test_an_own_layout_is_played_as_given(me):
    game = create(me, variant="classic", layout=SMALL)
    assert (game["level"], game["unranked_reason"]) == ("custom", "own_layout")
    assert play(me, game, move("reveal", 3, 0))["status"] == "lost"


@pytest.mark.parametrize("variant", ["classic", "noguess"])
def test_a_friend_plays_a_finished_board_unranked(me, other, variant):
    mine = resign(me, begin(me, start(me, variant, "intermediate")))
    theirs = win(other, create(other, puzzle=mine["result"]["puzzle"]))
    assert (theirs["variant"], theirs["level"]) == (variant, "intermediate")
    assert theirs["unranked_reason"] == "shared"
    for field in ("layout", "puzzle"):
        assert theirs["result"][field] == mine["result"][field]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "variant"),
        ({"variant": "hex", "level": "beginner"}, "variant"),
        ({"variant": "tametsi"}, "level"),
        ({"variant": "tametsi", "level": "standard"}, "level"),
        ({**CUSTOM, "variant": "tentaizu"}, "level"),
        ({"variant": "tametsi", "level": "expert", "grade": "easy", "daily": "today"}, "grade"),
        ({"variant": "tametsi", "level": "expert", "daily": "2027-02-30"}, "daily"),
        ({"variant": "tametsi", "level": "expert", "mines": 5}, "mines"),
        ({"variant": "classic", "level": "expert", "daily": "today"}, "daily"),
        ({"variant": "classic", "level": "expert", "grade": "easy"}, "grade"),
        ({"variant": "classic", "level": "custom", "rows": 5, "cols": 5}, "mines"),
        ({**CUSTOM, "mines": 27}, "mines"),
        ({**CUSTOM, "mines": 0}, "mines"),
        ({**CUSTOM, "rows": 3}, "rows"),
        ({**CUSTOM, "cols": 101}, "cols"),
        ({"variant": "tametsi", "layout": SMALL}, "variant"),
        ({"layout": []}, "layout"),
        ({"layout": [*SMALL, "..."]}, "layout"),
        ({"layout": [*SMALL, "..\n.."]}, "layout"),
        ({"layout": [*SMALL, "..é.."]}, "layout"),
        ({"layout": ["...."] * 4}, "layout"),
        ({"layout": ["****"] * 4}, "layout"),
        ({"puzzle": "nonsense"}, "puzzle"),
        ({"variant": "tametsi", "level": "beginner", "grade": "fiendish"}, "grade"),
        ({"variant": "tessera", "level": "beginner", "grade": "easy"}, "grade"),
        ({"variant": "tentaizu", "standby": True}, "standby"),
        ({"variant": "tametsi", "level": "expert", "daily": "today", "standby": True}, "standby"),
        ({**CUSTOM, "standby": True}, "standby"),
    ],
)
def test_a_bad_request_names_its_field_and_starts_nothing(me, body, field):
    assert field in assert_problem(me.post(f"{API}/games/", body), 400, "invalid")["errors"]
    assert not Game.objects.exists()


def test_an_empty_pool_is_admitted(me, monkeypatch):
    monkeypatch.setattr("puzzles.pool.shelves.ON_DEMAND_SECONDS", -1)
    response = me.post(f"{API}/games/", {"variant": "noguess", "level": "expert"})
    assert_problem(response, 503, "pool_empty")
    assert int(response["Retry-After"]) >= 1


def test_variants_lists_what_can_be_asked_for(client):
    variants = {variant["name"]: variant for variant in client.get(f"{API}/variants/").json()}
    assert set(variants) == {"classic", "noguess", "tametsi", "tentaizu", "tessera"}
    assert variants["tentaizu"]["actions"] == ["flag", "safe", "clear"]
    assert variants["classic"]["grades"] == []
    assert variants["classic"]["custom"] == {"min_side": 4, "max_side": 100, "free_cells": 9}
    defaults = [level["default_grade"] for level in variants["tametsi"]["levels"]]
    assert defaults == ["easy", "medium", "medium"]
    fiendish = ["fiendish" in level["grades"] for level in variants["tametsi"]["levels"]]
    assert fiendish == [False, True, True]
    assert [level["daily"] for level in variants["tessera"]["levels"]] == [False, True, False]
    assert [name for name in variants if variants[name]["shaped"]] == ["tessera"]
    by_flags = {name for name in variants if variants[name]["flags_win"]}
    assert by_flags == {"tametsi", "tentaizu", "tessera"}


@pytest.mark.parametrize("route", ["variants", "dailies", "dailies/calendar", "lessons"])
def test_the_include_parameter_of_older_clients_is_ignored(clock, me, route):
    answers = [me.get(f"{API}/{route}/{query}") for query in ("", "?include=all", "?include=x")]
    assert {(each.status_code, each.text) for each in answers} == {(200, answers[0].text)}


def test_an_oversized_layout_is_refused_without_a_look_at_its_rows(me):
    problem = assert_problem(me.post(f"{API}/games/", {"layout": [[]] * 40_000}), 400, "invalid")
    assert problem["errors"] == {"layout": ["A board has at most 100 rows; this one has 40000."]}


def test_a_shared_classic_board_starts_where_its_first_player_did(me, other):
    first = play(me, start(me, "classic", "expert"), move("flag", 0, 0), move("reveal", 0, 0))
    first = play(me, first, move("reveal", 9, 20))
    puzzle = resign(me, first)["result"]["puzzle"]
    assert read(me, first)["start"] is None
    for _ in range(2):
        shared = create(other, puzzle=puzzle)
        assert shared["start"] == {"row": 9, "col": 20}
        assert_problem(send(other, shared, [move("reveal", 0, 1)]), 400, "illegal_move")
        assert begin(other, shared)["board"][9][20] == "0"
        Game.objects.filter(pk=first["id"]).delete()
    Game.objects.all().delete()
    orphan = begin(other, create(other, puzzle=puzzle))
    assert orphan["board"][orphan["start"]["row"]][orphan["start"]["col"]] == "0"


def test_an_own_board_that_was_lost_at_once_can_be_tried_again(me, other):
    lost = play(me, create(me, layout=SMALL), move("reveal", 3, 0))
    again = create(me, puzzle=lost["result"]["puzzle"])
    assert again["start"] is None
    assert create(other, puzzle=lost["result"]["puzzle"])["start"] == {"row": 0, "col": 0}
    assert play(me, again, move("reveal", 0, 0))["status"] == "won"
