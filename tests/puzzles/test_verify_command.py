import json
from io import BytesIO, StringIO, TextIOWrapper

import pytest
from django.core.management import CommandError, call_command

from puzzles.engine.notation import PuzLevel, write_puz
from tests.puzzles.boards import TESSERA, verified

COIN_FLIP = b"....\n....\n**..\n....\n*...\n"


def run(*arguments):
    output = StringIO()
    call_command("verify", *arguments, stdout=output)
    return json.loads(output.getvalue())


@pytest.fixture
def verify(tmp_path):
    def verify(data, options):
        path = tmp_path / "board.txt"
        path.write_bytes(data)
        return run(str(path), *options.split())

    return verify


def test_a_solvable_board_gets_its_grade_and_measures(verify):
    assert verify(COIN_FLIP, "--variant tametsi") == {
        "solvable": True,
        "needs_guess": False,
        "grade": "easy",
        "bbbv": 2,
        "stalls": 0,
        "hard_stalls": 0,
        "rows": 5,
        "cols": 4,
        "mines": 3,
        "start": {"row": 0, "col": 0},
        "clues": [],
        "reason": "The board is solvable, at grade easy.",
        "stuck": None,
    }


def test_a_board_that_needs_a_guess_is_an_answer_and_not_an_error(verify):
    answer = verify(COIN_FLIP, "--variant noguess --start 0,1")
    assert (answer["solvable"], answer["grade"]) == (False, None)
    assert answer["start"] == {"row": 0, "col": 1}
    assert answer["stuck"] == ["0000", "2210", "FF10", ".310", ".100"]


def test_a_dash_reads_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", TextIOWrapper(BytesIO(COIN_FLIP)))
    assert run("-", "--variant", "classic")["mines"] == 3


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (COIN_FLIP[:-2], "--variant noguess", "board.txt: Line 5 has 3 cells"),
        (COIN_FLIP * 20_000, "--variant noguess", "too large"),
        (COIN_FLIP, "--variant noguess --start 5,0", "off the 5 × 4 board"),
        (COIN_FLIP, "--variant noguess --start 5", "is not ROW,COL"),
        (COIN_FLIP, "--variant hexagons", "invalid choice"),
    ],
    ids=["cut", "oversized", "start off the board", "half a start", "unknown variant"],
)
def test_bad_input_is_named(verify, data, options, cause):
    with pytest.raises(CommandError, match=cause):
        verify(data, options)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"nowhere\.txt: No such file"):
        run(str(tmp_path / "nowhere.txt"), "--variant", "noguess")


def test_a_puz_level_gets_the_usual_verdict_and_its_cells(verify):
    sample = verified(TESSERA)
    answer = verify(write_puz(PuzLevel(sample.board)), "--variant tessera")
    assert (answer["grade"], answer["stalls"]) == ("medium", sample.stalls)
    assert answer["cells"] == sample.board.geometry.all.bit_count()
