import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from puzzles.engine.generation.verification import admit
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.board import Board
from puzzles.engine.variants import VARIANTS
from tests.puzzles.engine.reference import ShapedSolver, addresses


def generate(arguments):
    output = StringIO()
    call_command("generate", *arguments.split(), stdout=output)
    return [json.loads(line) for line in output.getvalue().splitlines()]


@pytest.mark.parametrize(
    ("variant", "options", "grade"),
    [
        ("tametsi", "--level beginner", "easy"),
        ("tametsi", "--level expert", "medium"),
        ("noguess", "--level intermediate --grade hard", "hard"),
        ("tentaizu", "--level standard", "medium"),
    ],
)
def test_each_line_is_a_verified_board(variant, options, grade):
    lines = generate(f"--variant {variant} {options} --count 3 --seed 1")
    assert len({tuple(line["layout"]) for line in lines}) == 3
    for line in lines:
        assert list(line) == ["layout", "start", "clues", "grade", "bbbv", "stalls", "hard_stalls"]
        assert bool(line["clues"]) == (line["start"] is None) == (variant == "tentaizu")
        start = line["start"] and Cell(**line["start"])
        board = Board.from_text(
            "\n".join(line["layout"]), start, [Cell(**cell) for cell in line["clues"]]
        )
        board.check()
        _, verified = admit(VARIANTS[variant], board)
        assert (line["grade"], line["bbbv"]) == (grade, verified.bbbv)
        assert verified.grade == grade


def test_a_tessera_board_is_printed_whole():
    (line,) = generate("--variant tessera --level beginner --grade hard --seed 1")
    assert list(line)[-4:] == ["stalls", "hard_stalls", "shape", "blanks"]
    assert (line["start"], line["grade"]) == (None, "hard")
    assert line["stalls"] >= line["hard_stalls"] >= 4
    plain = ShapedSolver(line)
    assert len(plain.cells) == len("".join(line["layout"]).replace("#", ""))
    assert plain.blanks.isdisjoint(plain.mines)
    for group in line["shape"]["groups"]:
        assert group["mines"] == len(addresses(group["cells"]) & plain.mines)
    assert plain.grade(up_to="medium") is None


def test_only_a_seed_repeats_a_run():
    arguments = "--variant noguess --level beginner --count 2"
    assert generate(f"{arguments} --seed 0") == generate(f"{arguments} --seed 0")
    assert generate(f"{arguments} --seed 0") != generate(f"{arguments} --seed 1")
    assert generate(arguments) != generate(arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--variant classic --level beginner", "invalid choice: 'classic'"),
        ("--variant tentaizu --level expert", "no level 'expert'. Choose from: standard"),
        ("--variant noguess --level expert --grade evil", "invalid choice: 'evil'"),
        ("--variant noguess --level beginner --grade fiendish", "no fiendish boards at beginner"),
        ("--variant tessera --level expert --grade easy", "Choose from: medium, hard"),
        ("--variant noguess --level expert --count -1", "cannot be negative"),
    ],
)
def test_a_bad_option_is_named(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        generate(arguments)
