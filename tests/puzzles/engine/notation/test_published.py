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
