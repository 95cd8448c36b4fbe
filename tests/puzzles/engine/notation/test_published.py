import pytest

from puzzles.engine.notation import read_board, write_text
from puzzles.engine.rules.board import InvalidBoard
from tests.puzzles.boards import TENTAIZU, verified


def clues(rows, title="Clues"):
    return "\n".join([title, *rows.split()]).encode()


@pytest.mark.parametrize(("seed", "unknown"), [(0, "."), (1, "-"), (2, "_")])
def test_a_tentaizu_without_its_mines_is_solved(seed, unknown):
    board = verified(TENTAIZU, seed).board
    published = write_text(board).replace("*", ".").replace(".", unknown)
    assert read_board(published.encode()) == board


@pytest.mark.parametrize("title", ["Clues", "CLUES:", "Monday's clues"])
def test_under_the_title_a_one_is_a_clue_and_never_a_mine(title):
    with pytest.raises(InvalidBoard, match="more than one solution with 10 mines"):
        read_board(clues("1.....1 ....... ...1... ....... ....... ....... 1.....0", title))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("4......" + " ......." * 6, "no solution"),
        ("30....." + " ......." * 6, "no solution"),
        ("....... .8...8. ....... ....... ....... ....... .......", "no solution"),
        ("0000000 " * 7, "no solution"),
        ("1... .... .... ....", "only at 7 × 7, and this grid is 4 × 4"),
    ],
)
def test_clues_that_give_no_board_are_refused(rows, cause):
    with pytest.raises(InvalidBoard, match=cause):
        read_board(clues(rows))


def test_a_spreadsheets_tentaizu_may_leave_cells_empty_even_at_its_edges():
    rows = [".0..21.", "1......", "..2.3.2", "3321.11", "..1..1.", "..2...1", "....2.."]
    sheet = [",".join(row).replace(".", "") for row in rows]
    for margin in ("", ","):
        saved = "\n".join(["Clues,,,,,,", *(margin + row for row in sheet), margin * 7])
        assert read_board(saved.encode()) == read_board(clues(" ".join(rows)))
