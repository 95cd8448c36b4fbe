from playwright.sync_api import expect

from puzzles.engine.measures.metrics import bbbv
from puzzles.engine.rules.board import Board
from tests.e2e.browsing import PHONE, SMALL_PHONE
from tests.e2e.pages.visitors import button, flaws, heading, link
from tests.e2e.table import FACE_OF, Table


def test_every_lesson_can_be_solved_and_is_remembered(page, table):
    lessons = page.request.get("/api/v1/lessons/").json()
    page.goto("/learn/techniques")
    for lesson in lessons:
        answer = lesson["answer"]
        expect(heading(page, lesson["title"])).to_be_visible()
        for cell in answer["mines"]:
            table.cell(**cell).click(button="right")
        for cell in answer["safe"]:
            table.cell(**cell).click()
        expect(heading(page, "Solved")).to_be_visible()
        expect(page.get_by_text(answer["text"])).to_be_visible()
        if lesson is not lessons[-1]:
            link(page, "Next lesson").click()
    page.reload()
    expect(page.get_by_text(f"solved {len(lessons)} of {len(lessons)}")).to_be_visible()


def test_wrong_marks_are_refused_and_help_comes_in_two_steps(visit):
    table = Table(visit(PHONE))
    page = table.page
    page.goto("/learn/techniques/one_two_one")
    table.cell(0, 0).tap()
    expect(page.get_by_text("Nothing proves that cell")).to_be_visible()
    table.cell(1, 0).tap()
    expect(page.get_by_text("it is not safe")).to_be_visible()
    table.shows(1, 0, "hidden")
    page.get_by_label("Flag a mine").tap()
    table.cell(1, 0).tap()
    table.shows(1, 0, "flag")

    button(page, "Where do I look?").tap()
    clues = page.locator(".lit-clue")
    expect(clues).to_have_count(3)
    assert [clue.evaluate(FACE_OF) for clue in clues.all()] == ["1", "2", "1"]
    expect(page.locator(".lit-mine")).to_have_count(0)
    button(page, "Show the answer").tap()
    expect(page.locator(".lit-mine")).to_have_accessible_name("Row 2, column 3: hidden")
    expect(page.get_by_text("You have solved 0 of")).to_be_visible()


def test_a_lesson_can_be_played_by_keyboard(page, table):
    page.goto("/learn/techniques/one_two_one")
    table.cell(0, 0).focus()
    for key in ("ArrowDown", "f", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    table.shows(1, 0, "flag")
    table.shows(1, 1, "safe")


def test_a_wrong_answer_is_shown_in_view_with_the_clue_that_it_breaks(visit):
    table = Table(visit(SMALL_PHONE))
    page = table.page
    page.goto("/learn/techniques/one_two")
    table.cell(2, 1).tap()
    objection = page.get_by_text("But then the 1 would touch 2 mines, which is too many.")
    expect(objection).to_be_in_viewport(ratio=1)
    broken = page.locator(".cell.lit-second")
    expect(broken).to_have_accessible_name("Row 4, column 4: 1")
    expect(broken).to_be_in_viewport(ratio=1)
    expect(table.cell(2, 1)).to_be_in_viewport(ratio=1)
    expect(objection).to_contain_text("Broken: the 1 at row 4, column 4.")


def test_the_tessera_chapter_draws_its_examples(page):
    page.goto("/learn/tessera")
    example = page.get_by_role("grid", name="A line within a colour")
    expect(example.get_by_role("gridcell")).to_have_count(19)
    expect(example.locator(".lit-safe")).to_have_count(3)
    assert flaws(page) == []


def test_the_3bv_example_is_counted_as_the_referee_counts(page, table):
    page.goto("/learn/3bv")
    expect(table.grid).to_be_visible()
    drawn = "\n".join("".join("*" if s == "F" else "." for s in row) for row in table.rows())
    expect(page.get_by_text(f"3BV is {bbbv(Board.from_text(drawn))}.")).to_be_visible()
