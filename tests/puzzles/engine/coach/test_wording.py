"""What a player reads, for each shape of argument."""

import re
from random import Random
from statistics import median

import pytest
from fluent.syntax import FluentParser
from fluent.syntax.ast import BaseComment

from harness.hint_player import follow_hints
from puzzles.engine.coach.hints import find_hint
from puzzles.engine.coach.naming import chance
from puzzles.engine.coach.results import Side, say
from puzzles.engine.geometry.grid import Grid
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.view import View
from puzzles.wording import MESSAGES, document
from tests.puzzles.engine.coach.positions import (
    CLASSIC,
    TAMETSI,
    TENTAIZU,
    hexagonal_game,
    hint_for,
    small_game,
)

TEXTS = {
    ("..... ..... ..... 11...", 5): (
        "The first 1 (row 4, column 1) needs 1 mine, in 2 cells that the second 1 (row 4, column "
        "2) also touches. The second 1 needs just 1 mine too, so its other 2 cells are safe."
    ),
    ("...... ...... ...... .3212. .1001.", 9): (
        "The 2 needs 2 mines, but the 1 needs only 1. The cells they share hold at most 1, "
        "so the 2's other cell is a mine, and the 1's other cell is safe."
    ),
    ("12.. ...1 ..21 ....", 3): (
        "The first side is the 2, which needs 2 mines. The second side is the two 1s, which need "
        "1 + 1 = 2 mines. Every cell of the first side also belongs to the second. So they need "
        "the same 2 mines, and the second side's other cell is safe."
    ),
    (".1.. 13.. .... 1...", 5): (
        "The first side is the 3, which needs 3 mines. The second side is the two 1s, which need "
        "1 + 1 = 2 mines. The cells they share hold at most 2, which leaves 1 for the first side's "
        "other cell: that cell is a mine. The shared cells then hold exactly 2, so the second "
        "side's other cell is safe."
    ),
    ("....1 ..1.. ....1 .....", 5): (
        "Suppose that the cell at row 3, column 4 is a mine. Then the 1 (row 2, column 3) is "
        "satisfied, so its other 7 cells are safe. Now the 1 (row 3, column 5) is satisfied, so "
        "its other 3 cells are safe. But then the 1 (row 1, column 5) needs 1 mine and has no cell "
        "left. So the cell at row 3, column 4 is safe."
    ),
    ("112. ..S. F34. 12F.", 5): (
        "3 mines are left, and the 4 needs all 3, so the other 2 unmarked cells are safe."
    ),
    ("2..2 .... ..4. ....", 5): (
        "5 mines are left, and the 2 and the 4 need 6 between them, so a mine has to serve more "
        "than one of them. That is enough only if the cell they share is a mine. They still use up "
        "every mine, so the 3 cells that none of them covers are safe."
    ),
    ("...1 2... ..2. ..1.", 5): (
        "5 mines are left, and the two 1s and the 2 need 4 between them. That leaves at least 1 "
        "for the cell that none of them covers, so that cell is a mine. They must then hold all 4 "
        "of the rest: no mine can count twice, so the cell they share is safe."
    ),
    ("1.SS ..2. S13. S.2F", 4): (
        "3 mines are left, and the 2 and the 1 need 3 between them. They cover every unmarked "
        "cell, and no mine can count twice, so the cell they share is safe."
    ),
}


@pytest.mark.parametrize(("rows", "mines"), TEXTS)
def test_the_reason_is_given_with_the_actual_numbers(rows, mines):
    assert document(hint_for(rows, mines, TENTAIZU).text) == TEXTS[rows, mines]


@pytest.mark.parametrize("variant", [CLASSIC, TAMETSI, TENTAIZU], ids=str)
def test_no_text_holds_a_negative_count_or_a_slip_of_grammar(variant):
    random = Random(5)
    slips = re.compile(r" -\d|\b0 (more )?(mine|cell)|\b1 (more )?(mine|cell)s|cells is|\)'s|  ")
    riddles = re.compile(r"latter|former|more often|Try each way")
    for _ in range(200):
        for hint, _ in follow_hints(small_game(random, variant)):
            assert not slips.search(f"{document(hint.look)} {document(hint.text)}")
            assert not riddles.search(document(hint.text))


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = [document(chance(each)) for each in (0.0001, 0.125, 0.5, 0.9999)]
    assert chances == ["Under 0.1%", "12.5%", "50%", "Over 99.9%"]


def test_the_two_sides_of_a_step_are_told_apart():
    def sides(hint):
        return [[each.cell for each in hint.reasons if each.side is side] for side in Side]

    assert sides(hint_for("..... ..... ..... 11...", 5)) == [[(3, 0)], [(3, 1)]]
    assert sides(hint_for("00001. 11113. ..3... ......", 8)) == [[(1, 4)], [(0, 4), (1, 3)]]
    assert sides(hint_for(".... .... 1211 0000", 4)) == [[], []]


def test_a_row_and_a_column_never_read_as_the_place_of_one_cell():
    random, seen = Random(6), 0
    for _ in range(80):
        for hint, _ in follow_hints(bare_tametsi(random)):
            kinds = {reason.kind for reason in hint.reasons}
            seen += {"row", "column"} <= kinds
            for place in re.finditer(
                r"rows? \d+(,| and) column", f"{document(hint.look)} {document(hint.text)}"
            ):
                assert place.string[: place.start()].endswith(("at ", "near ", "(", "; "))
    assert seen > 5


def bare_tametsi(random):
    grid = Grid.of(4, 4)
    mines = lay_mines(grid, 6, 0, random)
    return Play(
        TAMETSI, Board(grid, mines, clues=grid.bit(random.choice(grid.cells(grid.all & ~mines))))
    )


def test_a_turned_hint_is_the_hint_of_the_transposed_board():
    rows, totals = ["......"] * 3 + ["....21", "....10"], ((2, 1, 3, 1, 2), (1, 2, 3, 1, 1, 1))
    view = View("\n".join(rows), 9, None, *totals)
    transposed = View("\n".join(map("".join, zip(*rows, strict=True))), 9, None, *totals[::-1])
    hint, expected = find_hint(view, TAMETSI), document(find_hint(transposed, TAMETSI))
    turned = document(hint, turned=True)
    assert (turned["look"], turned["text"]) == (expected["look"], expected["text"])
    assert turned["steps"][0]["text"] == expected["steps"][0]["text"]
    assert turned["text"] != document(hint.text)
    assert turned["safe"] == document(hint.safe)


def test_a_trial_is_shown_one_link_at_a_time():
    steps = hint_for("....1 ..1.. ....1 .....", 5).steps
    assert document(steps[1].text) == "Then the 1 is satisfied, so its other 7 cells are safe."
    lit = [[reason.cell for reason in step.reasons] for step in steps[:-1]]
    assert lit == [[], [(1, 2)], [(2, 4)], [(0, 4)]]
    assert [step.supposed_mines for step in steps] == [((2, 3),)] * 4 + [()]
    assert [len(step.supposed_safe) for step in steps] == [0, 7, 10, 10, 0]
    assert [step.broken for step in steps] == [False, False, False, True, False]
    assert [step.safe for step in steps] == [()] * 4 + [((2, 3),)]


def test_steps_are_short_and_end_in_the_whole_answer():
    random, lengths = Random(7), []
    for _ in range(60):
        for play in (small_game(random, TENTAIZU, 2), hexagonal_game(random), bare_tametsi(random)):
            for hint, _ in follow_hints(play):
                assert (hint.steps[-1].safe, hint.steps[-1].mines) == (hint.safe, hint.mines)
                if len(hint.reasons) > 2:
                    lengths += [len(document(step.text).split()) for step in hint.steps]
    assert len(lengths) > 100
    assert median(lengths) <= 20
    assert max(lengths) <= 40


ENGLISH = {
    entry.id.name
    for path in (MESSAGES / "en").iterdir()
    for entry in FluentParser().parse(path.read_text(encoding="utf-8")).body
    if not isinstance(entry, BaseComment)
}
OF_A_LINK = {"a": say("numbers", value=3, count=2), "b": say("lettered-line", letter="B")}
OF_A_LINK |= {"a_more": True, "b_more": False, "first": True, "left": 3}
OF_A_LINK |= dict.fromkeys(["a_clues", "a_mines", "b_clues", "b_mines", "safe", "mines"], 2)


@pytest.mark.parametrize("key", sorted(k for k in ENGLISH if k.startswith(("link-", "clash-"))))
def test_even_the_rarest_link_of_a_trial_can_be_worded(key):
    assert re.fullmatch(r"Th[^{}]+\.", document(say(key, **OF_A_LINK, shown=1, held=2, most=1)))
