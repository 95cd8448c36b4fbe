"""Tessera and the fiendish grade."""

import json
from itertools import count
from pathlib import Path
from random import Random

import pytest

from puzzles.engine.generation.climbing import Goal
from puzzles.engine.generation.generator import generate
from puzzles.engine.generation.tessera import make_tessera
from puzzles.engine.generation.verification import admit, count_stalls, verify
from puzzles.engine.geometry.grid import GroupKind
from puzzles.engine.geometry.tilings import TILINGS
from puzzles.engine.notation.records import describe
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.rules.grades import FIENDISH, Grade, Stalls
from puzzles.engine.solver import Budget, budget
from puzzles.engine.variants import QUICK_KINDS, SLOW_DAILY_KINDS, SLOW_KINDS, VARIANTS, Kind
from puzzles.engine.variants.base import BEGINNER
from tests.puzzles.engine import reference
from tests.puzzles.engine.samples import KIND, sample

TESSERA = VARIANTS["tessera"]
# A generated board of each Tessera kind on each tiling.
LINES = Path(__file__).with_name("every_tiling.jsonl").read_text(encoding="utf-8").splitlines()
SKETCHES = {
    (each["kind"], each["board"]["tiling"]): each["board"] for each in map(json.loads, LINES)
}


def solved_by_the_reference_solver(kind, verified):
    """It has to agree on the grade, and to find the kind's stalls."""
    if kind.variant.shaped:
        plain = reference.ShapedSolver(describe(verified))
    else:
        plain = reference.Solver(verified.board, kind.variant.line_totals)
    assert plain.grade(suggestions=reference.hard_step_names(verified.proof)) == kind.steps
    assert plain.stalls >= kind.depth.stalls
    assert plain.hard_stalls >= kind.depth.hard_stalls
    return plain


def test_the_slow_kinds_and_their_stalls():
    assert {str(kind): kind.depth for kind in SLOW_KINDS} == {
        "tametsi intermediate fiendish": (10, 4),
        "tametsi expert fiendish": (20, 6),
        "noguess intermediate fiendish": (10, 4),
        "noguess expert fiendish": (20, 6),
        "tessera beginner medium": (8, 0),
        "tessera beginner hard": (4, 4),
        "tessera intermediate medium": (12, 0),
        "tessera intermediate hard": (6, 6),
        "tessera expert medium": (16, 0),
        "tessera expert hard": (8, 8),
    }
    assert not any(kind.is_slow for kind in QUICK_KINDS)
    assert [str(kind) for kind in SLOW_DAILY_KINDS] == ["tessera intermediate hard"]


@pytest.mark.parametrize("kind", SLOW_KINDS, ids=str)
def test_the_reference_solver_agrees_on_every_kind(kind):
    verified = sample(kind)
    plain = solved_by_the_reference_solver(kind, verified)
    if kind.grade is Grade.MEDIUM:
        assert verified.stalls == plain.stalls


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize("kind", [kind for kind in SLOW_KINDS if kind.variant.shaped], ids=str)
def test_the_reference_solver_agrees_on_every_tiling(kind, tiling):
    admitted, verified = admit(TESSERA, sketch(**SKETCHES[str(kind), tiling]))
    assert admitted == kind
    solved_by_the_reference_solver(kind, verified)


@pytest.mark.parametrize("tiling", TILINGS.values(), ids=list(TILINGS))
@pytest.mark.parametrize("goal", [Goal(Grade.MEDIUM, Stalls(4, 0)), Goal(Grade.HARD, Stalls(2, 2))])
def test_a_climb_gives_a_board_with_everything_on_it(tiling, goal):
    random = Random(1)
    while not (board := make_tessera(tiling, range(30, 66), goal, random, Budget(10**9))):
        pass
    board.check()
    verdict = verify(TESSERA, board)
    assert verdict.grade is goal.grade
    assert verdict.stalls >= goal.depth.stalls
    assert verdict.hard_stalls >= goal.depth.hard_stalls
    assert board.blanks
    assert not board.clues & board.zeros
    assert board.clues.bit_count() <= board.geometry.all.bit_count() / 6
    assert sum(group.kind is GroupKind.COLOUR for group in board.groups) >= 2
    for direction in tiling.directions:
        assert any(group.name.startswith(direction.name) for group in board.groups)


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        ("tessera beginner hard", 0),
        ("noguess intermediate fiendish", 0),
        ("tametsi intermediate fiendish", 1),
    ],
)
def test_a_new_board_is_of_its_kind_and_never_opens_a_third_without_a_stall(name, seed):
    kind = KIND[name]
    verified = generate(kind, Random(seed))
    plain = solved_by_the_reference_solver(kind, verified)
    assert max(plain.stretches) <= verified.board.safe.bit_count() / 3
    assert admit(kind.variant, verified.board) == (kind._replace(grade=kind.steps), verified)
    assert count_stalls(kind.variant, verified.board) == (verified.stalls, verified.hard_stalls)


@pytest.mark.parametrize("level", ["intermediate", "expert"])
def test_a_fiendish_tametsi_uses_its_lines_in_a_quarter_of_its_stalls(level):
    verified = sample(f"tametsi {level} fiendish")
    with_lines = [
        step
        for step in verified.proof.steps
        if len(step.sources) > 1 and {kind for kind, _ in step.sources} & {"row", "column"}
    ]
    assert len(with_lines) >= verified.stalls / 4


@pytest.mark.parametrize("kind", SLOW_KINDS, ids=str)
def test_a_climb_ends_at_the_first_look_past_the_deadline(kind, monkeypatch):
    clock = count()
    monkeypatch.setattr(budget, "monotonic", lambda: next(clock))
    assert generate(kind, Random(1), deadline=20) is None
    assert next(clock) <= 22


def test_a_kind_that_does_not_exist_is_refused_at_once():
    for kind in (
        Kind(VARIANTS["tametsi"], BEGINNER, FIENDISH),
        Kind(TESSERA, TESSERA.levels[0], Grade.EASY),
    ):
        with pytest.raises(ValueError, match="There are no"):
            generate(kind, Random(1))
