from dataclasses import replace
from random import Random

import pytest

from puzzles.engine.generation.generator import generate
from puzzles.engine.geometry.grid import Cell, Grid, indices
from puzzles.engine.rules.checker import InvalidProof, check_proof
from puzzles.engine.rules.constraints import MINE_TOTAL, ClueSource, SourceKind
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.proof import Proof, ProofStep
from puzzles.engine.variants import VARIANTS, Kind
from puzzles.engine.variants.base import BEGINNER, INTERMEDIATE
from tests.puzzles.engine.pictures import board_of

NOGUESS, TAMETSI, TENTAIZU = VARIANTS["noguess"], VARIANTS["tametsi"], VARIANTS["tentaizu"]


@pytest.fixture(scope="module")
def hard():
    return generate(Kind(NOGUESS, BEGINNER, Grade.HARD), Random(1))


def check(verified, steps, variant=NOGUESS):
    check_proof(
        variant, verified.board, verified.grade, Proof(verified.board.geometry, tuple(steps))
    )


def with_step(verified, position, **changes):
    steps = list(verified.proof.steps)
    steps[position] = steps[position]._replace(**changes)
    return steps


def test_an_honest_proof_is_accepted(hard):
    check(hard, hard.proof.steps)


def test_leaving_out_a_step_is_refused(hard):
    steps = hard.proof.steps
    with pytest.raises(InvalidProof, match="cells undecided"):
        check(hard, steps[:-1])
    for position in (at for at, step in enumerate(steps) if step.mines):
        with pytest.raises(InvalidProof):
            check(hard, steps[:position] + steps[position + 1 :])


def test_swapping_safe_cells_and_mines_in_any_step_is_refused(hard):
    for position, step in enumerate(hard.proof.steps):
        with pytest.raises(InvalidProof, match=f"Step {position + 1}: its constraints do not"):
            check(hard, with_step(hard, position, safe=step.mines, mines=step.safe))


def test_leaving_out_any_constraint_is_refused(hard):
    for position, step in enumerate(hard.proof.steps):
        for source in step.sources:
            fewer = tuple(other for other in step.sources if other != source)
            with pytest.raises(InvalidProof, match=f"Step {position + 1}:"):
                check(hard, with_step(hard, position, sources=fewer))


def test_a_cell_that_is_truly_safe_but_not_proved_is_refused(hard):
    steps = hard.proof.steps
    position = next(at for at, step in enumerate(steps) if step.grade is Grade.HARD)
    for index in indices(sum(step.safe for step in steps[position + 1 :])):
        with pytest.raises(InvalidProof, match=f"Step {position + 1}: its constraints do not"):
            check(hard, with_step(hard, position, safe=steps[position].safe | 1 << index))


def test_a_number_cannot_be_read_before_it_is_opened(hard):
    unopened = next(indices([step.safe for step in hard.proof.steps if step.safe][-1]))
    for at in (unopened, -1, 10**6):
        with pytest.raises(InvalidProof, match="Step 1: it reads a number that is not on show"):
            check(hard, with_step(hard, 0, sources=(ClueSource(SourceKind.NUMBER, at),)))


def test_a_step_cannot_be_repeated(hard):
    with pytest.raises(InvalidProof, match="Step 2: it must decide"):
        check(hard, hard.proof.steps[:1] + hard.proof.steps)


def test_nine_constraints_are_too_many(hard):
    with pytest.raises(InvalidProof, match="1 to 8 constraints"):
        check(hard, with_step(hard, 0, sources=hard.proof.steps[0].sources * 9))


@pytest.mark.parametrize(("real", "claimed"), [(a, b) for a in Grade for b in Grade if a != b])
def test_another_grade_is_refused(real, claimed):
    verified = generate(Kind(NOGUESS, BEGINNER, real), Random(1))
    with pytest.raises(InvalidProof, match=f"is {real}, not {claimed}"):
        check_proof(NOGUESS, verified.board, claimed, verified.proof)


def test_moving_any_mine_breaks_the_proof(hard):
    board = hard.board
    target = 1 << max(indices(board.safe & ~board.zeros))
    for index in indices(board.mines):
        moved = replace(board, mines=board.mines ^ 1 << index | target)
        with pytest.raises(InvalidProof):
            check_proof(NOGUESS, moved, hard.grade, hard.proof)


def test_line_totals_count_only_where_they_are_shown():
    verified = generate(Kind(TAMETSI, INTERMEDIATE, Grade.EASY), Random(1))
    with pytest.raises(InvalidProof, match=r"(row|column) that is not on show"):
        check(verified, verified.proof.steps, NOGUESS)


def test_a_safe_cell_in_tentaizu_shows_no_number():
    board = board_of("0... .... ..*. ....")
    grid, middle = board.geometry, board.geometry.index(Cell(0, 1))
    first = ProofStep((ClueSource(SourceKind.NUMBER, 0),), grid.around(0), 0)
    second = ProofStep((ClueSource(SourceKind.NUMBER, middle),), grid.bit(Cell(0, 2)), 0)
    with pytest.raises(InvalidProof, match="Step 2: it reads a number that is not on show"):
        check_proof(TENTAIZU, board, Grade.EASY, Proof(grid, (first, second)))


def test_the_layout_itself_is_no_proof():
    board = board_of(">.*. ..*. **.. ....")
    left = board.safe & ~board.geometry.grow(1)
    steps = (ProofStep((MINE_TOTAL,), left, board.mines),)
    with pytest.raises(InvalidProof, match="do not prove"):
        check_proof(NOGUESS, board, Grade.EASY, Proof(board.geometry, steps))


def test_a_proof_needs_its_own_board_and_a_safe_start(hard):
    mine = hard.board.geometry.cells(hard.board.mines)[0]
    for change, cause in [
        ({"start": None}, "no start cell"),
        ({"start": Cell(0, 9)}, "no start cell"),
        ({"start": mine}, "starts on a mine"),
        ({"geometry": Grid.of(10, 9)}, "another size"),
    ]:
        with pytest.raises(InvalidProof, match=cause):
            check_proof(NOGUESS, replace(hard.board, **change), hard.grade, hard.proof)
