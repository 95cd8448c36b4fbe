import pytest

from puzzles.engine.notation import MAX_FILE_BYTES, read_board
from puzzles.engine.rules.board import InvalidBoard

HEADER = "RawVF_Version: Rev5\nPlayer: Zoë\nWidth: 7\nHeight: 4\nMines: 3\nBoard:\n"
ROWS = "0*00000\n0000000\n00000*0\n*000000\n"
EVENTS = "-0.01 lc 1 1 (4 4)\n0.00 start\n0.00 lr 1 1 (4 4)\nnumber1 1 1\n" + "closed 10 11\n" * 20
REPLAY = HEADER + ROWS + "Events:\n" + EVENTS

FORMS = {
    "whole": REPLAY.encode(),
    "no heading for the events": (HEADER + ROWS + EVENTS).encode(),
    "no events": (HEADER + ROWS).encode(),
    "from Windows": REPLAY.replace("\n", "\r\n").encode("utf-16"),
    "longer than any board file": (REPLAY + EVENTS * 2000).encode()[: MAX_FILE_BYTES + 1],
}


@pytest.mark.parametrize("form", FORMS)
def test_the_board_of_a_replay_is_read(form):
    assert read_board(FORMS[form]).layout == [".*.....", ".......", ".....*.", "*......"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (REPLAY.replace("Height: 4", "Height: 5"), "'Height' is 5 there, and 4 here"),
        (REPLAY.replace(ROWS, ROWS + "0000000\n"), "'Height' is 4 there, and 5 here"),
        (REPLAY.replace("Mines: 3", "Mines: 4"), "'Mines' is 4 there, and 3 here"),
        (REPLAY.replace("0000000", "0"), "Line 8 has 1 cells"),
        (HEADER, "Line 6 has no board under it"),
    ],
    ids=["a lost row", "a spare row", "a lost mine", "zeros lost to a spreadsheet", "cut"],
)
def test_a_board_that_is_not_what_the_header_says_is_refused(text, cause):
    with pytest.raises(InvalidBoard, match=cause):
        read_board(text.encode())
