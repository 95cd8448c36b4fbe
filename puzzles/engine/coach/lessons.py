"""A small position for each technique. Its answer comes from the same code as any hint."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from puzzles.engine.coach.choosing import Chooser
from puzzles.engine.coach.hints import find_hint, middle_of, reason_for
from puzzles.engine.coach.naming import Naming
from puzzles.engine.coach.results import Lesson, Objection, Technique
from puzzles.engine.coach.trial_wording import TrialWording
from puzzles.engine.coach.trials import shortest_trial
from puzzles.engine.generation.sketch import sketch
from puzzles.engine.geometry.grid import indices
from puzzles.engine.notation.records import public_shape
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
    Technique.NUMBER_PAIR: (
        "1-1 and 1-2 are two cases of one idea, which works for any numbers that share hidden "
        "cells. The shared cells hold no more mines than the smaller number. If the larger one "
        "then needs all of its other cells, those are mines, and the smaller one's are safe.",
        _view("..... ...1. ...4. .....", 8),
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
    Technique.CASE_ANALYSIS: (
        "When no sum settles a cell, suppose that it is a mine and follow what the clues then "
        "force. If one ends up with too many mines or too few, the cell is safe. It works the "
        "other way round as well. Try a cell that several clues touch: a mistake fails soonest "
        "there.",
        _view("....1 ..1.. ....1 .....", 5),
    ),
}

# The same, for Tessera. Only the view of each board is used, so its mines give nothing away.
SHAPED_POSITIONS = {
    Technique.EMPTY_COLOUR: (
        "In Tessera, each colour shows how many mines its cells hold, wherever they lie. When its "
        "total is 0, or you have found them all, the rest of that colour is safe.",
        ("#**.# ...*# *...* ....# #.*o#", "#yyy# ybby# yybyy yyyy# #yyy#", ()),
    ),
    Technique.FULL_COLOUR: (
        "A colour fills up just as a number or a line does. When it has only as many hidden cells "
        "as mines still to find, every one of them is a mine. Small colours fill first.",
        ("#*o*# .*..# .*.*o .*..# #o.*#", "#bbb# yyyy# yyyyy yyyy# #yyy#", ()),
    ),
    Technique.NUMBER_AGAINST_COLOUR: (
        "A hexagon has six neighbours. If all of a number's hidden neighbours have one colour, and "
        "that colour needs no more mines than the number does, the rest of the colour is safe.",
        ("#*..# *..*# ..... .o..# #.*.#", "#bbb# bbbb# yyyyy yyyy# #yyy#", ()),
    ),
    Technique.TOTAL_PAIR: (
        "A line and a colour can share many cells, so their totals can be compared with no number "
        "open at all. If a line lies within one colour and holds all of its mines, the rest of "
        "that colour is safe. It can get a stuck board going.",
        ("#..*# ....# .*... .*.*# #...#", "#bby# bbyy# bbyyy bbyy# #bby#", ("falling diagonal 2",)),
    ),
}


@cache
def all_lessons() -> tuple[Lesson, ...]:
    square = [_lesson(technique, text, view) for technique, (text, view) in POSITIONS.items()]
    shaped = [
        _shaped_lesson(technique, text, sketch("hexagons", *pictures))
        for technique, (text, pictures) in SHAPED_POSITIONS.items()
    ]
    return (*square, *shaped)


def _shaped_lesson(technique: Technique, text: str, board: Board) -> Lesson:
    lesson = _lesson(technique, text, Play(SHAPED_VARIANT, board).view())
    return replace(lesson, shape=public_shape(SHAPED_VARIANT, board))


def _lesson(technique: Technique, text: str, view: View) -> Lesson:
    return Lesson(
        technique,
        text,
        view.text.split("\n"),
        view.mine_count,
        view.row_totals,
        view.col_totals,
        answer=find_hint(view, CUSTOM_VARIANT),
        objections=tuple(_objections(view)),
    )


def _objections(view: View) -> Iterator[Objection]:
    grid = view.geometry
    argument = Chooser(view, middle_of(grid)).choose()
    assert argument, "Every lesson has a step."
    step = argument.step
    stated = {each.source: each for each in step.constraints}
    for index in indices(step.cells):
        trial = shortest_trial(step, 1 << index)
        assert trial, "Every lesson is short enough for a trial."
        assert trial.clash, "No lesson needs a fork."
        broken = [each.source for each in trial.clash.constraints]
        followed = {each.source: None for link in trial.links for each in link.constraints}
        naming = Naming(view)
        yield Objection(
            grid.cell(index),
            TrialWording(grid, naming, step.constraints).objection(trial),
            tuple(reason_for(grid, stated[each]) for each in followed if each not in broken),
            tuple(reason_for(grid, stated[each]) for each in broken),
            naming.tags,
        )
