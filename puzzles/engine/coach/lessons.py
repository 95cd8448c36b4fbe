"""A small position for each technique. Its answer comes from the same code as any hint."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from puzzles.engine.coach.choosing import Chooser
from puzzles.engine.coach.hints import find_hint, middle_of, objection_to
from puzzles.engine.coach.results import Lesson, Objection, Technique, say
from puzzles.engine.geometry.grid import indices
from puzzles.engine.notation.records import public_shape
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.view import View
from puzzles.engine.variants import CUSTOM_VARIANT, VARIANTS

SHAPED_VARIANT = next(variant for variant in VARIANTS.values() if variant.shaped)


def _view(rows: str, mines: int, row_totals: str = "", col_totals: str = "") -> View:
    return View(
        "\n".join(rows.split()),
        mines,
        row_totals=tuple(map(int, row_totals)) or None,
        col_totals=tuple(map(int, col_totals)) or None,
    )


# In each position the answer is all that can be proved, so no right deduction is marked wrong.
POSITIONS = {
    Technique.FULL_NUMBER: _view("...100 ...100 ..4332 ...... ......", 8),
    Technique.SATISFIED_NUMBER: _view("...... 111... F112.. 111... 001...", 7),
    Technique.EMPTY_LINE: _view("001... 112... ...... ...... ......", 8, "11231", "120212"),
    Technique.FULL_LINE: _view("01... 13... 1F... 13... 01...", 8, "11411", "01322"),
    Technique.ONE_ONE: _view("..... ..... ..... 11...", 5),
    Technique.ONE_TWO: _view("...... ...... ...... .3212. .1001.", 9),
    Technique.ONE_TWO_ONE: _view(".... .... 1211 0000", 4),
    Technique.ONE_TWO_TWO_ONE: _view(".... .... 1221 0000", 4),
    Technique.NUMBER_PAIR: _view("..... ...1. ...4. .....", 8),
    Technique.NUMBER_AGAINST_LINE: _view(
        "...... ...... ...... ....21 ....10", 9, "21312", "123111"
    ),
    Technique.SUBTRACTION: _view("00001. 11113. ..3... ......", 8),
    Technique.MINE_COUNT: _view("..F20 .FF20 .F310 .2100", 5),
    Technique.CASE_ANALYSIS: _view("....1 ..1.. ....1 .....", 5),
}

# The same, for Tessera. Only the view of each board is used, so its mines give nothing away.
SHAPED_POSITIONS = {
    Technique.EMPTY_COLOUR: ("#**.# ...*# *...* ....# #.*o#", "#yyy# ybby# yybyy yyyy# #yyy#", ()),
    Technique.FULL_COLOUR: ("#*o*# .*..# .*.*o .*..# #o.*#", "#bbb# yyyy# yyyyy yyyy# #yyy#", ()),
    Technique.NUMBER_AGAINST_COLOUR: (
        "#*..# *..*# ..... .o..# #.*.#",
        "#bbb# bbbb# yyyyy yyyy# #yyy#",
        (),
    ),
    Technique.TOTAL_PAIR: (
        "#..*# ....# .*... .*.*# #...#",
        "#bby# bbyy# bbyyy bbyy# #bby#",
        ("falling diagonal 2",),
    ),
}


@cache
def all_lessons() -> tuple[Lesson, ...]:
    square = [_lesson(technique, view) for technique, view in POSITIONS.items()]
    shaped = [
        _shaped_lesson(technique, sketch("hexagons", *pictures))
        for technique, pictures in SHAPED_POSITIONS.items()
    ]
    return (*square, *shaped)


def position_of(technique: Technique) -> View:
    if technique in POSITIONS:
        return POSITIONS[technique]
    return Play(SHAPED_VARIANT, sketch("hexagons", *SHAPED_POSITIONS[technique])).view()


def _shaped_lesson(technique: Technique, board: Board) -> Lesson:
    lesson = _lesson(technique, Play(SHAPED_VARIANT, board).view())
    return replace(lesson, shape=public_shape(SHAPED_VARIANT, board))


def _lesson(technique: Technique, view: View) -> Lesson:
    return Lesson(
        technique,
        say(f"lesson-{technique}"),
        view.text.split("\n"),
        view.mine_count,
        view.row_totals,
        view.col_totals,
        answer=find_hint(view, CUSTOM_VARIANT),
        objections=tuple(_objections(view)),
    )


def _objections(view: View) -> Iterator[Objection]:
    argument = Chooser(view, middle_of(view.geometry)).choose()
    assert argument, "Every lesson has a step."
    for index in indices(argument.step.cells):
        objection = objection_to(view, argument.step, index)
        assert objection, "Every lesson is short enough for a straight trial."
        yield objection
