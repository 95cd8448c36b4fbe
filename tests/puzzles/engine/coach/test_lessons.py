import pytest

from puzzles.engine.coach.lessons import all_lessons
from puzzles.engine.view import View
from tests.puzzles.engine.coach.positions import cells_with_chance, true_chances

each_lesson = pytest.mark.parametrize("lesson", all_lessons(), ids=lambda each: each.technique)


@each_lesson
def test_the_solver_answers_with_the_technique_that_the_lesson_teaches(lesson):
    assert lesson.answer.technique is lesson.technique
    assert not lesson.answer.wrong_flags


@each_lesson
def test_the_answer_is_all_that_brute_force_can_prove(lesson):
    view = View("\n".join(lesson.board), lesson.mines, None, lesson.row_totals, lesson.col_totals)
    chances = true_chances(view)
    flags = set(view.grid.cells(view.flags))
    assert set(lesson.answer.safe) == cells_with_chance(chances, 0)
    assert set(lesson.answer.mines) | flags == cells_with_chance(chances, 1)
