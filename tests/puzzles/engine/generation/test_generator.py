from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

import pytest

from puzzles.engine.generation import generator
from puzzles.engine.generation.generator import generate
from puzzles.engine.generation.verification import admit
from puzzles.engine.geometry.grid import indices
from puzzles.engine.measures.metrics import bbbv
from puzzles.engine.rules.checker import InvalidProof
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.proof import Proof
from puzzles.engine.solver import Budget, Sweep, budget
from puzzles.engine.variants import QUICK_KINDS, VARIANTS, Kind
from puzzles.engine.variants.base import BEGINNER, EXPERT
from tests.puzzles.engine import reference
from tests.puzzles.engine.reference import hard_step_names

TENTAIZU = [kind for kind in QUICK_KINDS if not kind.variant.opens_cells]
WITH_START = [kind for kind in QUICK_KINDS if kind.variant.opens_cells]
NEEDING_TOTALS = [
    kind for kind in QUICK_KINDS if kind.variant.line_totals and kind.level != BEGINNER
]
NOGUESS_EXPERT = Kind(VARIANTS["noguess"], EXPERT, Grade.MEDIUM)


@cache
def samples(kind):
    random = Random(str(kind))
    return [generate(kind, random) for _ in range(2)]


def test_there_are_twenty_one_kinds():
    assert len(set(QUICK_KINDS)) == 21


@pytest.mark.parametrize("kind", QUICK_KINDS, ids=str)
def test_the_reference_solver_agrees_on_the_grade(kind):
    for verified in samples(kind):
        plain = reference.Solver(verified.board, kind.variant.line_totals)
        assert (
            plain.grade(suggestions=hard_step_names(verified.proof)) == verified.grade == kind.grade
        )
        if kind.grade is not Grade.HARD:
            assert (verified.stalls, verified.hard_stalls) == (plain.stalls, 0)


@pytest.mark.parametrize("kind", QUICK_KINDS, ids=str)
def test_a_board_fits_its_level_and_is_admitted_again(kind):
    for verified in samples(kind):
        board, level = verified.board, kind.level
        assert (board.geometry, board.mine_count) == (level.grid, level.mines)
        assert verified.bbbv == bbbv(board) >= level.min_bbbv
        again, reverified = admit(kind.variant, board)
        assert (again, reverified.board) == (kind, board)


@pytest.mark.parametrize("kind", WITH_START, ids=str)
def test_the_start_is_a_zero(kind):
    for verified in samples(kind):
        board = verified.board
        assert board.geometry.bit(board.start) & board.zeros
        assert board.start == (0, 0) or not kind.variant.line_totals


@pytest.mark.parametrize("kind", NEEDING_TOTALS, ids=str)
def test_a_larger_tametsi_board_needs_its_line_totals(kind):
    for verified in samples(kind):
        sweep = Sweep(verified.board, line_totals=False)
        sweep.solve(kind.grade, Budget())
        plain = reference.Solver(verified.board, line_totals=False)
        assert plain.grade(kind.grade, hard_step_names(sweep.proof())) is None


@pytest.mark.parametrize("kind", TENTAIZU, ids=str)
def test_tentaizu_has_one_solution_and_no_spare_clue(kind):
    for verified in samples(kind):
        board = verified.board
        assert (board.start, board.clues & board.mines) == (None, 0)
        assert reference.Solver(board, line_totals=False).has_one_solution()
        for index in indices(board.clues):
            fewer = replace(board, clues=board.clues ^ 1 << index)
            plain = reference.Solver(fewer, line_totals=False)
            assert not plain.has_one_solution() or plain.grade(kind.grade) is None


def test_the_same_seed_gives_the_same_boards_and_another_seed_others():
    first, again, other = (generate(NOGUESS_EXPERT, Random(seed)) for seed in (1, 1, 2))
    assert first == again
    assert first.board != other.board


def test_every_mine_is_drawn_from_the_given_randomness():
    class Metered(Random):
        bits = 0

        def getrandbits(self, k):
            self.bits += k
            return super().getrandbits(k)

    random = Metered(1)
    generate(NOGUESS_EXPERT, random)
    assert random.bits >= 99 * 9


@pytest.mark.parametrize(
    "kind", [kind for kind in QUICK_KINDS if kind.grade is Grade.HARD], ids=str
)
def test_the_search_ends_at_the_first_look_past_the_deadline(kind, monkeypatch):
    clock = count()
    monkeypatch.setattr(budget, "monotonic", lambda: next(clock))
    assert generate(kind, Random(1), deadline=3) is None
    assert next(clock) <= 5


def test_a_board_whose_proof_fails_is_never_handed_out(monkeypatch):
    monkeypatch.setattr(Sweep, "proof", lambda sweep: Proof(sweep.geometry, ()))
    with pytest.raises(InvalidProof):
        generate(NOGUESS_EXPERT, Random(1))


def test_running_out_of_budget_rejects_the_board(monkeypatch):
    clock = count()
    monkeypatch.setattr(budget, "monotonic", lambda: next(clock))
    monkeypatch.setattr(generator, "WORK_PER_BOARD", 50)
    kind = Kind(VARIANTS["noguess"], BEGINNER, Grade.HARD)
    assert generate(kind, Random(1), deadline=3000) is None
