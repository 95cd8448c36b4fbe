"""Pencils, totals that open their line, what a hint lights, the classic look and sounds."""

import re

from playwright.sync_api import expect

from tests.e2e.browsing import PHONE, serious_violations
from tests.e2e.play.fingers import Fingers
from tests.e2e.player import provable_mines, win
from tests.e2e.table import Table

NOTES = """
window.notes = 0;
const {start} = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""


def first_hidden(table):
    cell = table.page.locator(".cell[aria-label$=': hidden']").first
    return tuple(int(cell.get_attribute(f"data-{axis}")) for axis in ("row", "col"))


def test_pencil_marks_make_no_move_and_survive_a_reload(visit):
    table = Table(visit(PHONE)).open("/play/tametsi/intermediate")
    page, fingers = table.page, Fingers(table)
    fingers.tap(0, 0)
    table.shows(0, 0, "0")
    place = first_hidden(table)
    cell = table.cell(*place)
    table.button("Pencil").tap()
    table.button("Pink").tap()
    fingers.tap(*place)
    expect(cell).to_have_accessible_description("pencilled pink")
    assert serious_violations(page) == []
    assert table.game()["seq"] == 1

    page.reload()
    expect(cell).to_have_css("background-color", "rgb(245, 168, 210)")
    # The colour gives way to a flag, which could not be read on it.
    other = table.cell(15, 15)
    page.keyboard.press("c")
    other.click()
    page.keyboard.press("Escape")
    other.click(button="right")
    expect(other).to_have_accessible_description("pencilled blue")
    expect(other).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    page.keyboard.press("c")
    fingers.tap(*place)
    expect(cell).to_have_accessible_description("pencilled blue")
    table.button("Erase all").tap()
    expect(cell).to_have_accessible_description("")
    table.button("Done").tap()
    expect(table.button("Hint")).to_be_visible()
    assert table.game()["seq"] == 2


def test_a_click_on_a_finished_total_opens_the_rest_of_its_line(table):
    def lines(view):
        """The rows with a cell to open: those whose mines are all proved, and the others."""
        mines = provable_mines(table)
        known = [sum(cell.row == row for cell in mines) for row in range(view.geometry.rows)]
        hidden = [text.count(".") for text in view.text.split()]
        left = [row for row, count in enumerate(known) if 0 < count < hidden[row]]
        return [row for row in left if known[row] == view.row_totals[row]], mines

    found = []
    table.open("/play/tametsi/intermediate")
    win(table, until=lambda view: found.append(lines(view)) or found[-1][0])
    (row, *_), mines = found[-1]
    total, before = table.page.get_by_role("rowheader").nth(row), table.game()["seq"]
    total.click()
    assert table.game()["seq"] == before
    for mine in (mine for mine in mines if mine.row == row):
        table.cell(*mine).click(button="right")
    total.click()
    assert "." not in table.game()["board"][row]


def test_a_hint_numbers_the_rows_and_columns_as_they_are_drawn(visit):
    table = Table(visit(PHONE)).choose_settings(hintWarningSeen=True).open("/play/tametsi/expert")
    page = table.page
    Fingers(table).tap(0, 0)
    table.shows(0, 0, "0")
    expect(page.locator(".ruler")).to_have_count(0)
    table.button("Hint").tap()
    rows, cols = page.locator(".ruler.down span"), page.locator(".ruler.across span")
    expect(rows).to_have_text([str(number) for number in range(1, 31)])
    expect(cols).to_have_text([str(number) for number in range(1, 17)])

    page.locator(".board").evaluate("board => board.scrollTo(0, 40)")
    table.settle()
    cell = page.get_by_role("gridcell", name="Row 9, column 5:").bounding_box()
    row, col = rows.nth(8).bounding_box(), cols.nth(4).bounding_box()
    assert abs(row["y"] - cell["y"]) < 1
    assert abs(col["x"] - cell["x"]) < 1
    assert row["x"] >= 0


def test_the_two_sides_of_a_step_differ_in_shape_and_in_words(page):
    page.goto("/learn/techniques/one_one")
    page.get_by_role("button", name="Where do I look?").click()
    first, second = page.locator(".lit-clue:not(.lit-second)"), page.locator(".lit-second")
    expect(first).to_have_accessible_description("first side clue")
    expect(second).to_have_accessible_description("second side clue")
    expect(first).to_have_css("outline-style", "none")
    expect(second).to_have_css("outline-style", "dashed")
    shared = page.locator(".lit-area.lit-area-second").first
    expect(shared).to_have_css("background-image", re.compile("repeating-linear-gradient"))
    expect(shared).to_have_accessible_description(re.compile("first side.*second side"))


def test_the_classic_look_and_sounds_are_settings(table):
    page = table.page
    page.add_init_script(NOTES)
    table.open_layout().cell(1, 1).click()
    table.shows(1, 1, "1")
    assert page.evaluate("notes") == 0

    table.button("Menu").click()
    table.button("Settings").click()
    page.get_by_role("dialog").get_by_text("Classic").click()
    page.get_by_role("checkbox", name="Sounds").check()
    page.keyboard.press("Escape")
    expect(page.locator(".digits .n1")).to_have_css("stroke", "rgb(0, 0, 255)")
    expect(page.locator(".tiles .light[d]")).to_have_count(7)
    table.cell(0, 1).click()
    table.shows(0, 1, "1")
    assert page.evaluate("notes") == 1

    face = table.button("New game")
    table.cell(0, 0).hover()
    page.mouse.down()
    expect(face).to_have_attribute("data-mood", "pressing")
    page.mouse.up()
    expect(face).to_have_attribute("data-mood", "lost")
    assert page.evaluate("notes") == 5
    assert serious_violations(page) == []
