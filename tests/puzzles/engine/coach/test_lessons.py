import pytest

from puzzles.engine.coach.lessons import SHAPED_POSITIONS, all_lessons
from puzzles.engine.coach.results import Technique
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.view import View
from puzzles.wording import document
from tests.puzzles.engine.coach.positions import (
    TESSERA,
    cells_with_chance,
    layouts_meeting,
    true_chances,
)

each_lesson = pytest.mark.parametrize("lesson", all_lessons(), ids=lambda each: each.technique)


def view_of(lesson):
    if lesson.shape:
        return Play(TESSERA, sketch("hexagons", *SHAPED_POSITIONS[lesson.technique])).view()
    return View("\n".join(lesson.board), lesson.mines, None, lesson.row_totals, lesson.col_totals)


def test_every_technique_that_a_hint_links_to_has_a_lesson():
    stepless = {Technique.FIRST_MOVE, Technique.GUESS, Technique.NONE_FOUND}
    assert {lesson.technique for lesson in all_lessons()} == set(Technique) - stepless


@each_lesson
def test_the_solver_answers_with_the_technique_that_the_lesson_teaches(lesson):
    assert lesson.answer.technique is lesson.technique
    assert not lesson.answer.wrong_flags


@each_lesson
def test_the_answer_is_all_that_brute_force_can_prove(lesson):
    view = view_of(lesson)
    chances = true_chances(view)
    flags = set(view.geometry.cells(view.flags))
    assert set(lesson.answer.safe) == cells_with_chance(chances, 0)
    assert set(lesson.answer.mines) | flags == cells_with_chance(chances, 1)


@each_lesson
def test_each_wrong_answer_is_refuted_by_the_clues_that_its_objection_lights(lesson):
    answer = lesson.answer
    assert {each.cell for each in lesson.objections} == {*answer.safe, *answer.mines}
    for objection in lesson.objections:
        clues = objection.followed + objection.broken
        cells = {cell for clue in clues for cell in clue.cells}
        claims_a_mine = objection.cell in answer.safe
        assert objection.broken
        assert not any(
            (objection.cell in mines) == claims_a_mine for mines in layouts_meeting(clues, cells)
        )


def test_an_objection_says_which_clue_breaks_and_how():
    lesson = next(each for each in all_lessons() if each.technique is Technique.ONE_TWO)
    objection = next(each for each in lesson.objections if each.cell in lesson.answer.mines)
    assert document(objection.text) == (
        "Suppose that this cell is safe. Then the 2 needs 2 mines, so its last 2 cells are mines. "
        "But then the 1 would touch 2 mines, which is too many."
    )
    assert [clue.cell for clue in objection.followed + objection.broken] == [(3, 2), (3, 3)]
