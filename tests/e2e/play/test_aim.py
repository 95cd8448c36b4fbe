"""A touch, a pen or a click lands on the cell at its coordinates, however far off its centre."""

from itertools import pairwise
from random import Random

import pytest
from playwright.sync_api import expect

from tests.e2e.browsing import PHONE, SMALL_PHONE
from tests.e2e.play.fingers import Fingers
from tests.e2e.table import Table

NEVER_MS = 600_000


def near_edge(table, cell, towards, depth):
    """A point `depth` pixels inside a cell, on the side or at the corner that faces another."""
    (x, y), (other_x, other_y) = table.centre(*cell), table.centre(*towards)
    size = table.cell(*cell).bounding_box()["width"]
    reach = (size / 2 - depth) / size
    return x + (other_x - x) * reach, y + (other_y - y) * reach


@pytest.mark.parametrize("level", ["beginner", "intermediate", "expert"])
def test_off_centre_fingers_land_on_neighbouring_cells(visit, level):
    table = Table(visit(SMALL_PHONE)).choose_settings(holdMs=NEVER_MS)
    fingers = Fingers(table.open(f"/play/classic/{level}"))
    table.page.get_by_role("switch", name="Flag mode").tap()
    # Along a row, down a column and across corners, each time close to the cell touched last.
    path = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (3, 4), (4, 5), (4, 4), (5, 3), (4, 3)]
    random = Random(level)
    fingers.tap(*path[0])
    for last, cell in pairwise(path):
        fingers.tap_at(*near_edge(table, cell, last, depth=random.uniform(1.5, 6)))
    table.shows(*path[-1], "flag")
    rows = table.game()["board"]
    flagged = {(r, c) for r, text in enumerate(rows) for c, at in enumerate(text) if at == "F"}
    assert flagged == set(path)


def test_a_flagged_mine_does_not_take_a_tap_on_its_safe_neighbour(visit):
    table = Table(visit(PHONE)).open_layout()
    fingers = Fingers(table)
    fingers.hold_until(0, 0, "flag")
    fingers.tap_at(*near_edge(table, (0, 1), (0, 0), depth=6))
    table.shows(0, 1, "1")


def test_a_click_in_the_very_corner_of_a_cell_counts(table):
    table.open_layout().page.mouse.click(*near_edge(table, (1, 1), (0, 0), depth=1))
    table.shows(1, 1, "1")


def test_a_pen_opens_with_its_tip_and_marks_with_its_barrel_button(table):
    table.choose_settings(holdMs=NEVER_MS).open_layout()
    browser = table.page.context.new_cdp_session(table.page)

    def pen(cell, *events):
        x, y = table.centre(*cell)
        for kind, button, buttons in events:
            event = {"type": f"mouse{kind}", "button": button, "buttons": buttons, "clickCount": 1}
            browser.send("Input.dispatchMouseEvent", event | {"x": x, "y": y, "pointerType": "pen"})

    tip_down, tip_up = ("Pressed", "left", 1), ("Released", "left", 0)
    pen((0, 0), ("Pressed", "right", 2), ("Released", "right", 0))
    pen((0, 4), tip_down, ("Pressed", "right", 3), ("Released", "right", 1), tip_up)
    pen((1, 1), tip_down, tip_up)
    assert table.recorded_moves() == [("flag", 0, 0), ("flag", 0, 4), ("reveal", 1, 1)]


def test_a_zoomed_board_shows_on_which_sides_there_is_more(visit):
    table = Table(visit(PHONE)).open("/play/tametsi/expert")
    board, more = table.page.locator(".board"), table.page.locator(".more")

    def shows_more(*sides):
        for side in sides:
            expect(table.page.locator(f".more[data-side={side}]")).to_be_in_viewport()
        expect(more).to_have_count(len(sides))

    shows_more()
    table.button("Zoom").tap()
    shows_more("top", "right", "bottom", "left")
    board.evaluate("board => board.scrollTo(0, 0)")
    shows_more("right", "bottom")
    board.evaluate("board => board.scrollTo(board.scrollWidth, board.scrollHeight)")
    shows_more("top", "left")
    table.button("Fit").tap()
    shows_more()
