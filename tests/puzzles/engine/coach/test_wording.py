"""What a player reads, for each shape of argument."""

import re
from random import Random

import pytest

from harness.hint_player import follow_hints
from puzzles.engine.coach.english import percent
from tests.puzzles.engine.coach.positions import CLASSIC, TENTAIZU, hint_for, small_game

TEXTS = {
    ("..... ..... ..... 11...", 5): (
        "One of the 1s needs 1 mine, in 2 cells that the other 1 also touches. "
        "The second 1 needs just 1 mine too, so its other 2 cells are safe."
    ),
    ("...... ...... ...... .3212. .1001.", 9): (
        "The 2 needs 2 mines, but the 1 needs only 1. The cells they share hold at most 1, "
        "so the 2's other cell is a mine, and the 1's other cell is safe."
    ),
    ("12.. ...1 ..21 ....", 3): (
        "The 2 needs 2 mines, in 4 cells that the two 1s also touch. "
        "The latter need just 2 mines too, so their other cell is safe."
    ),
    (".1.. 13.. .... 1...", 5): (
        "The 3 needs 3 mines, while the two 1s need 2 mines between them. The difference of 1 is "
        "reached only if the cell that the former side counts more often is a mine, and the cell "
        "that the latter side counts more often is safe."
    ),
    ("112. ..S. F34. 12F.", 5): (
        "3 mines are left, and the 4 needs all 3, so the other 2 unmarked cells are safe."
    ),
    ("2..2 .... ..4. ....", 5): (
        "5 mines are left, and the two 2s and the 4 need 8 between them. So few mines are enough "
        "only if the 3 cells they share are mines, and the 2 cells that none of them covers are "
        "safe."
    ),
    ("...1 2... ..2. ..1.", 5): (
        "5 mines are left, and the two 1s and the 2 need 4 between them. The rest only just fit "
        "elsewhere, so the cell that none of them covers is a mine. Then no mine can count twice, "
        "so the cell they share is safe."
    ),
    ("1.SS ..2. S13. S.2F", 4): (
        "3 mines are left, and the 2 and the 1 need 3 between them. They cover every unmarked "
        "cell, and no mine can count twice, so the cell they share is safe."
    ),
}


@pytest.mark.parametrize(("rows", "mines"), TEXTS)
def test_the_reason_is_given_with_the_actual_numbers(rows, mines):
    assert hint_for(rows, mines, TENTAIZU).text == TEXTS[rows, mines]


@pytest.mark.parametrize("variant", [CLASSIC, TENTAIZU], ids=str)
def test_no_text_holds_a_negative_count_or_a_slip_of_grammar(variant):
    random = Random(5)
    slips = re.compile(r" -\d|\b0 (more )?(mine|cell)|\b1 (more )?(mine|cell)s|cells is|\)'s|  ")
    for _ in range(200):
        for hint, _ in follow_hints(small_game(random, variant)):
            assert not slips.search(f"{hint.look} {hint.text}")


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = [percent(each) for each in (0.0001, 0.125, 0.5, 0.9999)]
    assert chances == ["under 0.1%", "12.5%", "50%", "over 99.9%"]
