"""Boards of polygons."""

import re

from playwright.sync_api import expect

from puzzles.engine.geometry.grid import Cell
from puzzles.engine.geometry.shape import Shape, Tile
from puzzles.engine.rules.board import Board
from tests.e2e.browsing import SMALL_PHONE, scrolls_sideways, serious_violations
from tests.e2e.play.fingers import Fingers
from tests.e2e.play.shaped import HEXAGONS, cells_with, open_shaped
from tests.e2e.table import Table
from tests.puzzles.engine.samples import TILED

GRID = HEXAGONS.geometry
GROUPS = {group.name: group.cells for group in HEXAGONS.groups}

# Every cell that the arrow keys lead to from the one with the focus.
REACHABLE = """() => {
    const seen = new Set([document.activeElement]);
    for (const cell of seen) {
        for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
            cell.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
            seen.add(document.activeElement);
        }
    }
    return seen.size;
}"""


def total(table, name):
    return table.page.get_by_role("columnheader", name=re.compile(f"^{name}:", re.IGNORECASE))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_hexagons_with_colours_are_won_by_touch(visit):
    table = open_shaped(Table(visit(SMALL_PHONE)).choose_settings(holdMs=600_000), HEXAGONS)
    fingers, flag_mode = Fingers(table), table.page.get_by_role("switch", name="Flag mode")

    def tap(*cell):
        x, y = table.centre(*cell)
        fingers.tap_at(x + 9, y - 9)

    # A touch shows what a number or a colour counts, and opens nothing while mines are left.
    tap(2, 3)
    assert cells_with(table, ".counted") == set(GRID.cells(GRID.grow(GRID.bit(Cell(2, 3))))) - {
        (2, 3)
    }
    fingers.tap_at(*middle(total(table, "red")))
    assert cells_with(table, ".counted") == set(GRID.cells(GROUPS["red"]))
    assert cells_with(table, ".open") == {(0, 1), (2, 3)}

    flag_mode.tap()
    for cell in GRID.cells(HEXAGONS.mines & GROUPS["red"]):
        tap(*cell)
    flag_mode.tap()
    expect(total(table, "red")).to_have_accessible_name("Red: 0 of 3 mines left")
    expect(total(table, "red").locator(".left")).to_have_text("0")
    for name in ("red", "red", "row 2", "row 2"):
        fingers.tap_at(*middle(total(table, name)))
    table.shows(1, 2, "blank")
    opened = (GROUPS["red"] | GROUPS["row 2"] | HEXAGONS.clues) & HEXAGONS.safe
    assert cells_with(table, ".open") == set(GRID.cells(opened))

    for cell in GRID.cells(HEXAGONS.safe & ~opened):
        tap(*cell)
    expect(table.result).to_contain_text("Solved")


def test_hexagons_with_colours_are_won_by_keyboard_and_told_to_screen_readers(table):
    _, verified = TILED["hexagons"]
    board, page = verified.board, table.page
    open_shaped(table, board)
    weaves = page.locator(".chip [fill]").evaluate_all(
        "all => all.map(each => document.querySelector(each.getAttribute('fill').slice(4, -1)))"
        ".map(pattern => pattern.firstChild.getAttribute('d'))"
    )
    assert len(set(weaves)) == page.locator(".chip").count() == 3

    page.keyboard.press("ArrowUp")
    page.keyboard.press("t")
    expect(page.locator(".total:focus")).to_have_accessible_name(re.compile(r"^Row 1: (\d) of \1 "))
    assert cells_with(table, ".counted") == set(board.geometry.cells(board.groups[0].cells))
    page.keyboard.press("ArrowUp")
    assert cells_with(table, ".counted") == set()

    cells = list(board.geometry.cells(board.geometry.all))
    mines, last = set(board.geometry.cells(board.mines)), None
    for cell in cells:
        if last:
            for key in ["ArrowRight"] if cell.row == last.row else ["ArrowDown", "Home"]:
                page.keyboard.press(key)
        expect(table.cell(*cell)).to_be_focused()
        if cell == cells[len(cells) // 2]:
            number = page.locator(".cell[data-face=number]").last
            expect(number).to_have_accessible_name(re.compile(r"^Row \d, column \d, \w+: \d$"))
            expect(number).to_have_accessible_description(re.compile(r"hidden: row \d, column \d"))
            assert serious_violations(page) == []
        page.keyboard.press("f" if cell in mines else "Enter")
        last = cell
    expect(table.result).to_contain_text("Solved")


def test_every_tiling_fits_a_small_phone_and_the_cursor_reaches_every_cell(visit):
    table = Table(visit(SMALL_PHONE))
    page = table.page
    for tiling, (_, verified) in TILED.items():
        open_shaped(table, verified.board)
        page.keyboard.press("ArrowUp")
        assert page.evaluate(REACHABLE) == verified.board.geometry.all.bit_count(), tiling
        frame, sheet = (page.locator(part).bounding_box() for part in (".board", ".sheet"))
        assert sheet["width"] <= frame["width"] <= 360, tiling
        assert sheet["height"] <= frame["height"], tiling
        assert not scrolls_sideways(page)


def test_a_number_may_count_35_cells_anywhere(table):
    cells = [Cell(row, col) for row in range(6) for col in range(7)]
    shape = Shape(
        {
            (cell := Cell(y, x)): Tile(
                ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)),
                tuple(cells[7:]) if cell == cells[0] else (),
            )
            for y, x in cells
        }
    )
    open_shaped(table, Board(shape, shape.set_of(cells[7:]), None, shape.bit(cells[0])))
    corner = table.cell(0, 0)
    expect(corner).to_have_accessible_name("Row 1, column 1: 35")
    digits = corner.locator(".digits").bounding_box()
    assert digits["height"] < digits["width"] < corner.bounding_box()["width"]
    corner.hover()
    assert cells_with(table, ".counted") == set(cells[7:])
