"""A small position for each technique. Its answer comes from the same code as any hint."""

from functools import cache

from puzzles.engine.coach.hints import find_hint
from puzzles.engine.coach.results import Lesson, Technique
from puzzles.engine.variants import CUSTOM_VARIANT
from puzzles.engine.view import View


def _view(rows: str, mines: int, row_totals: str = "", col_totals: str = "") -> View:
    return View(
        "\n".join(rows.split()),
        mines,
        row_totals=tuple(map(int, row_totals)) or None,
        col_totals=tuple(map(int, col_totals)) or None,
    )


# In each position the answer is all that can be proved, so no right deduction is marked wrong.
POSITIONS = {
    Technique.FULL_NUMBER: (
        "A number counts the mines in the eight cells around it. When it has only as many hidden "
        "neighbours as it needs mines, every one of them is a mine. Corners of an opening are the "
        "first place to look.",
        _view("...100 ...100 ..4332 ...... ......", 8),
    ),
    Technique.SATISFIED_NUMBER: (
        "Once you know all the mines around a number, it is satisfied, and its other neighbours "
        "are safe. Each flag you place may satisfy several numbers, so check all that touch it.",
        _view("...... 111... F112.. 111... 001...", 7),
    ),
    Technique.EMPTY_LINE: (
        "In Tametsi, each row and column shows how many mines it holds. When its total is 0, or "
        "you have found them all, the rest of the line is safe, however far from the open cells.",
        _view("001... 112... ...... ...... ......", 8, "11231", "120212"),
    ),
    Technique.FULL_LINE: (
        "A line fills up just as a number does. When it has only as many hidden cells as mines "
        "still to find, every one of them is a mine. Look for lines that are nearly all open.",
        _view("01... 13... 1F... 13... 01...", 8, "11411", "01322"),
    ),
    Technique.ONE_ONE: (
        "Take two numbers that each need one mine. If every hidden neighbour of the first also "
        "touches the second, the first one's mine serves both. You do not know where it is, but "
        "the second number's other cells are safe. It turns up most at an edge of the board.",
        _view("..... ..... ..... 11...", 5),
    ),
    Technique.ONE_TWO: (
        "The cells that a 1 and a 2 share hold one mine at most. If the 2 has just one cell of its "
        "own, its second mine is there. Its first is then in a shared cell, which leaves the 1's "
        "own cells safe. Subtract known mines first: a 3 that touches one acts as a 2.",
        _view("...... ...... ...... .3212. .1001.", 9),
    ),
    Technique.ONE_TWO_ONE: (
        "Along a straight wall, 1-2-1 is the 1-2 pattern read from both ends. The mines lie next "
        "to the 1s. That satisfies all three numbers, so the cell next to the 2 is safe, and so is "
        "any other cell that the 1s touch.",
        _view(".... .... 1211 0000", 4),
    ),
    Technique.ONE_TWO_TWO_ONE: (
        "Along a straight wall, 1-2-2-1 is two 1-2 patterns back to back. This time the mines lie "
        "next to the 2s. That satisfies all four numbers, so every other cell they touch is safe.",
        _view(".... .... 1221 0000", 4),
    ),
    Technique.NUMBER_AGAINST_LINE: (
        "A line's total can be compared with a number, just as two numbers can. If all of a "
        "number's hidden neighbours lie in one line, and that line needs no more mines than the "
        "number does, the rest of the line is safe.",
        _view("...... ...... ...... ....21 ....10", 9, "21312", "123111"),
    ),
    Technique.SUBTRACTION: (
        "When no pair of numbers helps, add some up. Numbers that share no hidden cell act as one "
        "larger number over all their cells. Subtract that from a number or line that overlaps "
        "them, and see what is left for the cells that remain.",
        _view("00001. 11113. ..3... ......", 8),
    ),
    Technique.MINE_COUNT: (
        "The mine counter is one more number, and it touches every hidden cell. Near the end, "
        "subtract the mines that the numbers need from those that are left. If none remain, all "
        "other cells are safe. Always count before you guess.",
        _view("..F20 .FF20 .F310 .2100", 5),
    ),
}


@cache
def all_lessons() -> tuple[Lesson, ...]:
    return tuple(
        Lesson(
            technique,
            text,
            view.text.split("\n"),
            view.mine_count,
            view.row_totals,
            view.col_totals,
            answer=find_hint(view, CUSTOM_VARIANT),
        )
        for technique, (text, view) in POSITIONS.items()
    )
