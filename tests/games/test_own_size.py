"""Proved boards of a player's own size, and Tessera on a chosen tiling."""

from random import Random

import pytest

from accounts import services
from games.models import Game
from puzzles import custom_sizes, tasks
from puzzles.engine.generation.verification import verify
from puzzles.engine.geometry.tilings import TILINGS
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.rules.checker import check_proof
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.proof import Proof, Verified
from puzzles.models import Puzzle
from puzzles.pool import shelves, waiting
from tests.support.play import API, assert_problem, start, win


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(custom_sizes, "SystemRandom", lambda: Random(1))


@pytest.mark.parametrize("variant", ["noguess", "tametsi"])
@pytest.mark.parametrize(("rows", "cols", "mines"), [(4, 4, 1), (50, 50, 625)])
def test_a_custom_size_is_checked_like_any_board(me, variant, rows, cols, mines):
    game = start(me, variant, "custom", rows=rows, cols=cols, mines=mines)
    assert [game[name] for name in ("rows", "cols", "mines")] == [rows, cols, mines]
    assert (game["needs_guess"], game["unranked_reason"]) == (False, "custom")
    puzzle = Game.objects.get().puzzle
    check_proof(puzzle.rules, puzzle.board, Grade(puzzle.grade), Proof.from_json(puzzle.proof))


def test_a_board_of_ones_own_size_goes_with_the_account(me):
    start(me, "noguess", "custom", rows=6, cols=6, mines=4)
    services.delete_account(me.player)
    assert not Puzzle.objects.exists()


@pytest.mark.parametrize("mines", [300, 400])
def test_too_many_mines_are_refused_with_a_count_that_works(me, monkeypatch, mines):
    monkeypatch.setattr(custom_sizes, "DENSE_SECONDS", 0)
    size = {"variant": "noguess", "level": "custom", "rows": 20, "cols": 20}
    problem = assert_problem(me.post(f"{API}/games/", {**size, "mines": mines}), 400, "too_dense")
    assert f"Try {problem['mines']} mines" in problem["detail"]
    win(me, start(me, **size, mines=problem["mines"]))


def test_a_tiling_that_the_shelf_lacks_is_made_next(me, monkeypatch, settings):
    def generate_on(tiling, kind, random, deadline):
        verdict = verify(kind.variant, sketch(tiling.name, "oooo oo.o ooo* oooo"))
        return Verified(verdict.board, verdict.grade, verdict.proof, 1)

    monkeypatch.setattr(shelves, "generate_on", generate_on)
    monkeypatch.setattr(waiting, "request_top_up", lambda *task: True)
    monkeypatch.setattr(tasks.scheduling, "schedule_slow", lambda: None)
    settings.SLOW_POOL_DEPTH = 1
    for tiling in TILINGS:
        wish = {"variant": "tessera", "level": "beginner", "tiling": tiling}
        assert_problem(me.post(f"{API}/games/", wish), 503, "pool_empty")
        tasks.top_up_slow_pool()
    assert Puzzle.objects.count() == len(TILINGS)
    game = start(me, "tessera", tiling="hexagons")
    assert Game.objects.get(pk=game["id"]).puzzle.tiling == "hexagons"


def test_only_tessera_has_tilings(me):
    wish = {"variant": "noguess", "level": "beginner", "tiling": "hexagons"}
    assert "tiling" in assert_problem(me.post(f"{API}/games/", wish), 400, "invalid")["errors"]
