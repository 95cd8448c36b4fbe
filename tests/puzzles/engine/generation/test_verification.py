from dataclasses import replace
from random import Random

import pytest

from puzzles.engine.generation import verification
from puzzles.engine.generation.generator import generate
from puzzles.engine.generation.verification import admit, verify
from puzzles.engine.geometry.grid import Cell, Grid
from puzzles.engine.geometry.shape import Shape, Tile
from puzzles.engine.rules import checker
from puzzles.engine.rules.board import Board, InvalidBoard, lay_mines
from puzzles.engine.rules.grades import Grade
from puzzles.engine.variants import VARIANTS, Kind
from puzzles.engine.variants.base import BEGINNER, INTERMEDIATE
from puzzles.engine.variants.tentaizu import STANDARD
from tests.puzzles.engine.pictures import board_of, rows

NOGUESS, TAMETSI, TENTAIZU = VARIANTS["noguess"], VARIANTS["tametsi"], VARIANTS["tentaizu"]

COIN_FLIP = """
    >...
    ....
    **..
    ....
    *...
"""


def generated(variant, level, grade):
    return generate(Kind(variant, level, grade), Random(1)).board


def test_a_board_that_needs_a_guess_shows_where_it_gets_stuck():
    verdict = verify(NOGUESS, board_of(COIN_FLIP))
    assert (verdict.solvable, verdict.grade, verdict.proof) == (False, None, None)
    assert verdict.needs_guess
    assert "needs a guess" in verdict.reason
    assert "stuck at (3, 0), with 2 cells undecided" in verdict.reason
    assert verdict.stuck.text == rows("0000 2210 FF10 .310 .100")


def long_chain(length):
    """Each clue counts two cells of a chain, and only the mine total tells which alternate."""
    square = ((0, 0), (1, 0), (1, 1), (0, 1))

    def tile(row, col, *counted):
        return Tile(tuple((col + x, row + y) for x, y in square), counted)

    links = [Cell(0, col) for col in range(length)]
    clues = {Cell(1, col): tile(1, col, *links[col : col + 2]) for col in range(length - 1)}
    shape = Shape({cell: tile(*cell) for cell in links} | clues)
    return Board(shape, shape.set_of(links[1::2]), clues=shape.set_of(clues))


def test_a_step_of_any_length_is_no_guess_but_is_not_ranked():
    verdict = verify(VARIANTS["tessera"], long_chain(21))
    assert (verdict.solvable, verdict.grade, verdict.needs_guess) == (True, Grade.HARD, False)
    assert verdict.proof.longest > 8
    with pytest.raises(InvalidBoard, match="a ranked board's take at most 8"):
        admit(VARIANTS["tessera"], long_chain(21))
    assert verify(VARIANTS["tessera"], long_chain(20)).needs_guess


def test_a_step_that_is_too_long_to_check_is_neither_accepted_nor_called_a_guess(monkeypatch):
    monkeypatch.setattr(checker, "MAX_TRIES", 5)
    verdict = verify(VARIANTS["tessera"], long_chain(21))
    assert (verdict.solvable, verdict.needs_guess) == (False, False)
    assert "could not tell" in verdict.reason


def test_line_totals_settle_it_from_the_top_left():
    verdict = verify(TAMETSI, replace(board_of(COIN_FLIP), start=None))
    assert (verdict.grade, verdict.board.start) == (Grade.EASY, (0, 0))


@pytest.mark.parametrize("variant", ["noguess", "classic"])
def test_without_a_start_the_opening_with_the_lowest_grade_is_used(variant):
    random, differing = Random(1), 0
    for _ in range(60):
        board = Board(BEGINNER.grid, lay_mines(BEGINNER.grid, 12, 0, random))
        starts = [replace(board, start=cell) for cell in board.geometry.cells(board.zeros)[::3]]
        verdict = verify(VARIANTS[variant], board)
        grades = {verify(NOGUESS, each).grade for each in [*starts, verdict.board]}
        assert verdict.grade == next((grade for grade in Grade if grade in grades), None)
        differing += len(grades) > 1
    assert differing > 5


@pytest.mark.parametrize(
    ("start", "reason"), [(Cell(2, 1), "(2, 1) is a mine"), (Cell(1, 1), "(1, 1) shows 2")]
)
def test_a_start_that_is_not_a_zero_is_not_solvable(start, reason):
    verdict = verify(NOGUESS, replace(board_of(COIN_FLIP), start=start))
    assert not verdict.solvable
    assert reason in verdict.reason


def test_a_board_without_a_zero_is_not_solvable():
    verdict = verify(NOGUESS, board_of(".... .*.* .... .*.*"))
    assert (verdict.solvable, verdict.reason) == (False, "The board has no zero to start from.")


@pytest.mark.parametrize("start", [Cell(5, 0), Cell(0, 4), Cell(-1, 0)])
def test_a_start_off_the_board_is_an_error(start):
    with pytest.raises(InvalidBoard, match="off the 5 × 4 board"):
        verify(NOGUESS, replace(board_of(COIN_FLIP), start=start))


def test_tentaizu_takes_no_start():
    with pytest.raises(InvalidBoard, match="has no start cell"):
        verify(TENTAIZU, board_of(COIN_FLIP))


def test_tentaizu_with_too_few_clues_is_stuck():
    verdict = verify(TENTAIZU, board_of("0... .... .... ...*"))
    assert verdict.stuck.text == rows("0S.. SS.. .... ....")


def test_a_bare_tentaizu_layout_always_gets_the_same_clues():
    bare = replace(generated(TENTAIZU, STANDARD, Grade.HARD), clues=0)
    kind, verified = admit(TENTAIZU, bare)
    assert verified.board.clues
    assert admit(TENTAIZU, bare) == admit(TENTAIZU, verified.board) == (kind, verified)


def test_a_spare_clue_is_not_admitted():
    board = generated(TENTAIZU, STANDARD, Grade.EASY)
    with pytest.raises(InvalidBoard, match=r"The clue at .* is spare"):
        admit(TENTAIZU, replace(board, clues=board.safe))


def test_a_tametsi_board_that_does_not_need_its_totals_is_not_admitted():
    random, kind = Random(1), Kind(NOGUESS, INTERMEDIATE, Grade.EASY)
    board = generate(kind, random).board
    while not board.geometry.flood(1, board.zeros, board.zeros) & board.geometry.bit(board.start):
        board = generate(kind, random).board
    board = replace(board, start=None)
    with pytest.raises(InvalidBoard, match="does not need its line totals"):
        admit(TAMETSI, board)


def test_a_tametsi_board_with_another_start_is_not_admitted():
    board = generated(TAMETSI, BEGINNER, Grade.EASY)
    opening = board.geometry.flood(1, board.zeros, board.zeros)
    with pytest.raises(InvalidBoard, match="starts at the top left"):
        admit(TAMETSI, replace(board, start=board.geometry.cells(opening)[-1]))


@pytest.mark.parametrize(
    ("variant", "picture", "cause"),
    [
        ("classic", COIN_FLIP, "not pooled"),
        ("noguess", COIN_FLIP, "is 5 × 4 with 3 mines, but No-guess is played on 9 × 9 with 10"),
        ("noguess", "......... " * 7 + "*........ *********", "3BV is 1, and beginner needs"),
        (
            "noguess",
            "*******.. " + "......... " * 5 + "**....... ......... *........",
            r"(?s)needs a guess.*\n\.10000000$",
        ),
    ],
)
def test_admission_names_what_the_board_lacks(variant, picture, cause):
    with pytest.raises(InvalidBoard, match=cause):
        admit(VARIANTS[variant], board_of(picture))


def test_running_out_of_budget_is_not_called_a_guess(monkeypatch):
    board = generated(NOGUESS, BEGINNER, Grade.HARD)
    monkeypatch.setattr(verification, "WORK", 20)
    verdict = verify(NOGUESS, board)
    assert not verdict.solvable
    assert verdict.reason.startswith("The solver could not tell")
    assert not verdict.needs_guess


def test_the_largest_board_is_solved():
    grid = Grid.of(100, 100)
    board = Board(grid, lay_mines(grid, 600, grid.grow(1), Random(1)))
    assert verify(TAMETSI, board).solvable
